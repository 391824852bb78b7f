import { playGame, simplePlayer, strongPlayer } from "../../../../src";
import { OpponentModel } from "../../../../src/kozel/engine/rollout/OpponentModel";
import { reconstructState } from "../../../../src/kozel/rules/InformationState";
import { computeMean } from "../../../../src/util/statistics";

function computePosteriors(opponent, prior) {
  return Array.from({ length: 20 }, (_, seed) => {
    const views = playGame(strongPlayer(), opponent, seed)
      .getPreviousRecords()
      .map((record) => record.getView());
    const view = views.find(({ seat, bankSize }) => seat === 0 && bankSize <= 4);
    return new OpponentModel(reconstructState(view), prior).simpleProbability;
  });
}

test("by the end of the bank, the posterior identifies the opponent's type", () => {
  expect(computeMean(computePosteriors(simplePlayer, 0.15))).toBeGreaterThan(0.9);
  expect(computeMean(computePosteriors(strongPlayer(), 0.15))).toBeLessThan(0.25);
});

test("a prior of 0 assumes a strong opponent", () => {
  expect(Math.max(...computePosteriors(simplePlayer, 0))).toBe(0);
});
