import { KozelGame, Random, simplePlayer } from "../../../../src";
import { OpponentModel } from "../../../../src/kozel/engine/rollout/OpponentModel";
import { RolloutSampler } from "../../../../src/kozel/engine/rollout/RolloutSampler";
import { COACH_PARAMS, EXPERT_PARAMS } from "../../../../src/kozel/engine/searchParams";
import { reconstructState } from "../../../../src/kozel/rules/InformationState";
import { END_ROUND, Position } from "../../../../src/kozel/rules/Position";
import { computeMean } from "../../../../src/util/statistics";
import { createDeck, parseMoveIds } from "../../../support/cards";

function createSampler(state, random = new Random(1)) {
  return new RolloutSampler(
    state.position,
    new OpponentModel(state, COACH_PARAMS),
    random,
    3,
    EXPERT_PARAMS.late.leafSearch,
  );
}

test("the static evaluation and the rollouts both prefer leading a low pair to the ace of trumps", () => {
  const view = new KozelGame({ deck: createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠") }).getView();
  const state = reconstructState(view);
  const [sampler, [six, ace]] = [createSampler(state), parseMoveIds("6♣ A♠")];
  const results = Array.from({ length: 100 }, () => sampler.runPairedRollouts([six, ace]));
  expect(sampler.evaluateStatic(six)).toBeGreaterThan(sampler.evaluateStatic(ace));
  expect(computeMean(results.map(([sixResult, aceResult]) => sixResult - aceResult))).toBeGreaterThan(0.05);
  expect(state.position).toEqual(reconstructState(view).position);
});

test("cached rollouts equal uncached rollouts and use fewer nodes", () => {
  const game = new KozelGame({ seed: 1 });
  while (game.bankSize > 4) game.play(simplePlayer(game.getView()));
  const state = reconstructState(game.getView());
  const [moves, cachingSampler, random] = [
    [...state.position.generateMoves()],
    createSampler(state),
    new Random(1),
  ];
  let uncachedNodeCount = 0;
  for (let index = 0; index < 100; index++) {
    const sampler = createSampler(state, random);
    expect(cachingSampler.runPairedRollouts(moves)).toEqual(sampler.runPairedRollouts(moves));
    uncachedNodeCount += sampler.nodeCount;
  }
  expect(cachingSampler.nodeCount).toBeLessThan(uncachedNodeCount);
});

test.each([1, 2, 3])(
  "a rollout with roundCount=%i stops at the root seat's first move after that many rounds",
  (roundCount) => {
    const state = reconstructState(new KozelGame({ seed: 313 }).getView());
    const applyMove = jest.spyOn(Position.prototype, "applyMove");
    const sampler = new RolloutSampler(
      state.position,
      new OpponentModel(state, COACH_PARAMS),
      new Random(1),
      roundCount,
      {},
    );
    sampler.runPairedRollouts([state.position.generateMoves().getLowest()]);
    const moves = applyMove.mock.calls.flat();
    applyMove.mockRestore();
    expect(moves.filter((move) => move === END_ROUND)).toHaveLength(roundCount);
    expect(moves.length - 1 - moves.lastIndexOf(END_ROUND)).toBeLessThanOrEqual(1);
  },
);
