// Platt scaling of the search's win probabilities. `npm run calibrate` refits calibration.json.

import COEFFICIENTS from "./calibration.json";

/** Rollouts and the selective endgame search have different errors, so each has its own coefficients. */
export type Estimator = keyof typeof COEFFICIENTS;

/** An estimate is clamped to this distance from 0 and 1, where its log-odds would be infinite. */
const MIN_PROBABILITY = 0.002;

export function toLogOdds(probability: number): number {
  const clamped = Math.min(Math.max(probability, MIN_PROBABILITY), 1 - MIN_PROBABILITY);
  return Math.log(clamped / (1 - clamped));
}

export function calibrateWinProbability(winProbability: number, estimator: Estimator): number {
  const { slope, intercept } = COEFFICIENTS[estimator];
  return 1 / (1 + Math.exp(-(slope * toLogOdds(winProbability) + intercept)));
}
