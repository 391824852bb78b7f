import COEFFICIENTS from "../../../src/kozel/coach/calibration.json";
import { calibrateWinProbability, toLogOdds } from "../../../src/kozel/coach/calibration";
import { fitLogistic } from "../../tools/training/fitLogistic";

const PROBABILITIES = [0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98];

test.each(["rollouts", "endgame"])(
  "fitting the calibrated %s probabilities recovers the stored coefficients",
  (estimator) => {
    const samples = PROBABILITIES.map((probability) => ({
      x: toLogOdds(probability),
      y: calibrateWinProbability(probability, estimator),
    }));
    const { slope, intercept } = COEFFICIENTS[estimator];
    expect(fitLogistic(samples)).toEqual({
      slope: expect.closeTo(slope, 6),
      intercept: expect.closeTo(intercept, 6),
    });
    expect(slope).toBeGreaterThan(0);
  },
);

test("a calibrated estimate is never 0 or 1", () => {
  expect(calibrateWinProbability(0, "endgame")).toBeGreaterThan(0);
  expect(calibrateWinProbability(1, "endgame")).toBeLessThan(1);
});

test("the stored coefficients only shade an estimate of the rollouts", () => {
  for (const probability of PROBABILITIES)
    expect(Math.abs(calibrateWinProbability(probability, "rollouts") - probability)).toBeLessThan(0.12);
});

test("the stored coefficients keep an endgame estimate of 0.1, 0.5 or 0.9 near its value", () => {
  expect(calibrateWinProbability(0.1, "endgame")).toBeLessThan(0.2);
  expect(calibrateWinProbability(0.9, "endgame")).toBeGreaterThan(0.8);
  expect(Math.abs(calibrateWinProbability(0.5, "endgame") - 0.5)).toBeLessThan(0.12);
});
