import { playGame, simplePlayer, strongPlayer } from "../../../../src";
import { HeadGroup } from "../../../../src/kozel/engine/network/HeadGroup";
import { OpponentModel } from "../../../../src/kozel/engine/rollout/OpponentModel";
import { reconstructState } from "../../../../src/kozel/rules/InformationState";
import { Random } from "../../../../src/util/Random";
import { computeMean, computeSum } from "../../../../src/util/statistics";
import { createOpponent } from "../../../tools/opponents";

function createModels(opponent, prior) {
  return Array.from({ length: 20 }, (_, seed) => {
    const views = playGame(strongPlayer(), opponent, seed)
      .getPreviousRecords()
      .map((record) => record.getView());
    const view = views.find(({ seat, bankSize }) => seat === 0 && bankSize <= 4);
    return new OpponentModel(reconstructState(view), prior);
  });
}

test.each([
  ["strong", HeadGroup.StrongOpponent],
  ["simple", HeadGroup.SimpleOpponent],
])("by the end of the bank, the posterior identifies the opponent %s", (name, type) => {
  const models = createModels(createOpponent(name, new Random(1)), 0.1);
  expect(computeMean(models.map(({ posteriors }) => posteriors[type]))).toBeGreaterThan(0.4);
  for (const { posteriors, simpleEndgameProbability } of models) {
    expect(computeSum(posteriors)).toBeCloseTo(1);
    expect(simpleEndgameProbability).toBeCloseTo(0.7 * (posteriors[1] + posteriors[2]));
  }
});

test("a prior of 0 assumes a strong opponent", () => {
  for (const { posteriors } of createModels(simplePlayer, 0)) expect(posteriors).toEqual([1]);
});
