import { KozelGame, playGame, simplePlayer, strongPlayer } from "../../../../src";
import { HeadGroup } from "../../../../src/kozel/engine/network/HeadGroup";
import { OpponentModel } from "../../../../src/kozel/engine/rollout/OpponentModel";
import { COACH_PARAMS, EXPERT_PARAMS } from "../../../../src/kozel/engine/searchParams";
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
    return new OpponentModel(reconstructState(view), { ...EXPERT_PARAMS, scriptedPrior: prior });
  });
}

test.each([
  ["strong", HeadGroup.StrongOpponent],
  ["simple", HeadGroup.SimpleOpponent],
  ["saves trumps", HeadGroup.TrumpSavingOpponent],
])("by the end of the bank, the posterior identifies the opponent %s", (name, type) => {
  const models = createModels(createOpponent(name, new Random(1)), 0.1);
  expect(computeMean(models.map(({ posteriors }) => posteriors[type]))).toBeGreaterThan(0.75);
  for (const { posteriors, simpleEndgameProbability } of models) {
    expect(computeSum(posteriors)).toBeCloseTo(1);
    expect(simpleEndgameProbability).toBeCloseTo(0.7 * computeSum(posteriors.slice(1)));
  }
});

test("a prior of 0 assumes a strong opponent", () => {
  for (const { posteriors } of createModels(simplePlayer, 0)) expect(posteriors).toEqual([1]);
});

test.each([
  ["simple", simplePlayer, false],
  [
    "a player who takes every lead",
    (view) => (view.leading || view.bankSize < 4 ? simplePlayer(view) : "take"),
    true,
  ],
])("against %s, whether the game is valued with no cap", (_, opponent, expected) => {
  const models = createModels(opponent, 0.05);
  expect(computeMean(models.map(({ hasHoarded }) => Number(hasHoarded)))).toBe(Number(expected));
  expect(computeMean(models.map(({ isCappedGame }) => Number(!isCappedGame)))).toBeCloseTo(
    Number(expected),
    0,
  );
});

test("the coach values the game with no cap once a hand has 12 cards, however it got them", () => {
  const game = new KozelGame({ seed: 2, first: "computer" });
  for (; game.bankSize > 4; game.endRound()) {
    const { isCappedGame } = new OpponentModel(reconstructState(game.getView()), COACH_PARAMS);
    expect(isCappedGame).toBe(game.getHand().size < 12);
  }
});

test("before the opponent has moved, the posteriors are the priors", () => {
  const state = reconstructState(new KozelGame({ seed: 313 }).getView());
  const getPosteriors = (uncappedHandSize) =>
    new OpponentModel(state, { scriptedPrior: 0.1, uncappedHandSize }).posteriors;
  expect([0, 36].map(getPosteriors)).toEqual(
    [
      [0.8, 0.1, 0.1],
      [0.9, 0.1],
    ].map((priors) => priors.map((prior) => expect.closeTo(prior))),
  );
});
