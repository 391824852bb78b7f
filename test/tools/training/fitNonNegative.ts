const ITERATION_COUNT = 500;
/** A ridge penalty, which keeps the weight of a feature that almost never varies near zero. */
const RIDGE_PENALTY = 0.05;

export type WeightedSample = {
  readonly features: readonly number[];
  readonly target: number;
  readonly weight: number;
};

/** Weighted non-negative least squares with no intercept, by coordinate descent. */
export function fitNonNegative(samples: readonly WeightedSample[]): number[] {
  const coefficients = samples[0].features.map(() => 0);
  const residuals = samples.map(({ target }) => target);
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    for (const [column, coefficient] of coefficients.entries()) {
      let covariance = 0;
      let variance = RIDGE_PENALTY;
      samples.forEach(({ features, weight }, row) => {
        covariance += weight * features[column] * (residuals[row] + coefficient * features[column]);
        variance += weight * features[column] ** 2;
      });
      coefficients[column] = Math.max(covariance / variance, 0);
      samples.forEach(
        ({ features }, row) => (residuals[row] -= (coefficients[column] - coefficient) * features[column]),
      );
    }
  }
  return coefficients;
}
