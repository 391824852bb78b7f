const ITERATION_COUNT = 25;

/** Logistic regression of one variable, by Newton's method. */
export function fitLogistic(samples: readonly { x: number; y: number }[]): {
  slope: number;
  intercept: number;
} {
  let [slope, intercept] = [0, 0];
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    let [slopeGradient, interceptGradient, xxCurvature, xCurvature, curvature] = [0, 0, 0, 0, 0];
    for (const { x, y } of samples) {
      const prediction = 1 / (1 + Math.exp(-(slope * x + intercept)));
      const variance = prediction * (1 - prediction);
      slopeGradient += (y - prediction) * x;
      interceptGradient += y - prediction;
      xxCurvature += variance * x * x;
      xCurvature += variance * x;
      curvature += variance;
    }
    const determinant = xxCurvature * curvature - xCurvature ** 2;
    slope += (curvature * slopeGradient - xCurvature * interceptGradient) / determinant;
    intercept += (xxCurvature * interceptGradient - xCurvature * slopeGradient) / determinant;
  }
  return { slope, intercept };
}
