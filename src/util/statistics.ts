// Sample means and their standard errors.

/** The z-score of a two-sided 95% confidence interval. */
export const Z_95 = 1.96;

export function computeSum(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function computeMean(samples: readonly number[]): number {
  return computeSum(samples) / samples.length;
}

export function estimateMean(samples: readonly number[]): { mean: number; standardError: number } {
  const mean = computeMean(samples);
  const variance = computeMean(samples.map((sample) => (sample - mean) ** 2));
  return { mean, standardError: samples.length < 2 ? Infinity : Math.sqrt(variance / (samples.length - 1)) };
}

/** Returns the sum of the values of each key, largest first. */
export function sumByKey(entries: readonly (readonly [string, number])[]): Record<string, number> {
  const groups = Map.groupBy(entries, ([key]) => key);
  const sums = [...groups].map(([key, group]) => [key, computeSum(group.map(([, value]) => value))] as const);
  return Object.fromEntries(sums.sort(([, a], [, b]) => b - a));
}
