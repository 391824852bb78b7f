/** The number of runs of a property test. Set FUZZ_RUNS for a longer run: it is the seed too. */
export const RUN_COUNT = Number(process.env.FUZZ_RUNS ?? 200);

/** For a property that is slower or faster than most. */
export function scaleRunCount(factor: number): number {
  return Math.ceil(RUN_COUNT * factor);
}
