import { spawnSync } from "node:child_process";
import { computeMean } from "../../../src/util/statistics";

/** Returns the duration of `action` in milliseconds. */
export function measureTime(action: () => unknown): number {
  const startTime = performance.now();
  action();
  return performance.now() - startTime;
}

export function computeMedian(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

export function measureProcess(
  args: string[],
  input = "",
  command = process.execPath,
  env = process.env,
): number {
  return measureTime(() => {
    const { status, stderr } = spawnSync(command, args, { input, env, maxBuffer: 2 ** 28 });
    if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
  });
}

/** The baseline of every timing. */
export function measureNodeStart(): number {
  return measureProcess(["-e", "0"]);
}

/** Formats the median ratio of `measureRun` to Node's start, which is measured beside each run. */
export function formatStartRatio(runCount: number, measureRun: (runIndex: number) => number): string {
  const ratios = Array.from({ length: runCount }, (_, runIndex) => measureRun(runIndex) / measureNodeStart());
  return `${computeMedian(ratios).toPrecision(3)} × node start, median of ${runCount}`;
}

/** Formats the mean and the maximum of `times` as ratios to Node's start. */
export function formatTimes(times: readonly number[]): string {
  const baseline = computeMedian(Array.from({ length: 9 }, measureNodeStart));
  const [mean, max] = [computeMean(times), times.reduce((a, b) => Math.max(a, b))];
  return `mean ${(mean / baseline).toFixed(2)}, slowest ${(max / baseline).toFixed(1)} × node start, of ${times.length}`;
}

export function formatPercent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}

export function printHeading(text: string): void {
  console.log(`\n${text}`);
}

export function printResult(label: string, figure: string): void {
  console.log(`  ${label.padEnd(42)}${figure}`);
}

/** Scales a sample size. The result is even, so that each deal is played from both seats. */
export function scaleSampleSize(size: number, scale: number): number {
  return Math.max(4, 2 * Math.round((size * scale) / 2));
}
