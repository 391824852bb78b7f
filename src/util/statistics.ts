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
