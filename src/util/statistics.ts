export function computeMean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample) / samples.length;
}

export function estimateMean(samples: readonly number[]): { mean: number; standardError: number } {
  const mean = computeMean(samples);
  const variance = computeMean(samples.map((sample) => (sample - mean) ** 2));
  return { mean, standardError: samples.length < 2 ? Infinity : Math.sqrt(variance / (samples.length - 1)) };
}
