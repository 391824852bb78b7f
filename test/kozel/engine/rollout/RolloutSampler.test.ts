import { KozelGame, Random, simplePlayer } from "../../../../src";
import { SelectiveSearch } from "../../../../src/kozel/engine/endgame/SelectiveSearch";
import { OpponentModel } from "../../../../src/kozel/engine/rollout/OpponentModel";
import { RolloutSampler } from "../../../../src/kozel/engine/rollout/RolloutSampler";
import { COACH_PARAMS, EXPERT_PARAMS, SELECTIVE_SEARCH } from "../../../../src/kozel/engine/searchParams";
import { reconstructState } from "../../../../src/kozel/rules/InformationState";
import * as trumpSavingPolicy from "../../../../src/kozel/engine/rollout/trumpSavingPolicy";
import * as simplePolicy from "../../../../src/kozel/rules/simplePolicy";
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

describe("against each type of opponent", () => {
  const game = new KozelGame({ seed: 1 });
  while (game.bankSize > 6) game.play(simplePlayer(game.getView()));
  const state = reconstructState(game.getView());
  const move = state.position.generateMoves().getLowest();

  function createTypedSampler(posteriors) {
    const model = Object.assign(new OpponentModel(state, EXPERT_PARAMS), { posteriors });
    return new RolloutSampler(state.position, model, new Random(1), 6, EXPERT_PARAMS.late.leafSearch);
  }

  afterEach(() => jest.restoreAllMocks());

  test("the static evaluation is the mean over the types, and costs one evaluation for each possible type", () => {
    const [strong, simple, mixed] = [
      [1, 0, 0],
      [0, 1, 0],
      [0.25, 0.75, 0],
    ].map(createTypedSampler);
    expect(mixed.evaluateStatic(move)).toBeCloseTo(
      0.25 * strong.evaluateStatic(move) + 0.75 * simple.evaluateStatic(move),
      9,
    );
    expect([strong.nodeCount, mixed.nodeCount]).toEqual(
      [1, 2].map((count) => count * SELECTIVE_SEARCH.nodesPerEvaluation),
    );
  });

  test("nodeCount includes the searches of the endgames", () => {
    const sampler = createTypedSampler([1, 0, 0]);
    sampler.runPairedRollouts([move]);
    const nodeCount = jest.spyOn(SelectiveSearch.prototype, "nodeCount", "get");
    const [low, high] = [0, 1000].map((count) => (nodeCount.mockReturnValue(count), sampler.nodeCount));
    expect(high - low).toBe(1000);
  });

  test.each([
    ["strong", [1, 0, 0], [], [undefined]],
    ["simple", [0, 1, 0], ["simple"], [1, undefined]],
    ["trump-saving", [0, 0, 1], ["simple", "trump-saving"], [1, undefined]],
  ])(
    "a %s opponent follows its policy, and a scripted one usually does so in the endgame",
    (_, posteriors, policies, seats) => {
      const spies = {
        simple: jest.spyOn(simplePolicy, "selectSimpleMove"),
        "trump-saving": jest.spyOn(trumpSavingPolicy, "selectTrumpSavingMove"),
      };
      const search = jest.spyOn(SelectiveSearch.prototype, "searchWinProbability").mockReturnValue(0.5);
      const sampler = createTypedSampler(posteriors);
      for (let index = 0; index < 40; index++) sampler.runPairedRollouts([move]);
      expect(Object.keys(spies).filter((name) => spies[name].mock.calls.length > 0)).toEqual(policies);
      const groups = Map.groupBy(search.mock.contexts, ({ simpleSeat }) => simpleSeat);
      expect([...groups].sort(([, a], [, b]) => b.length - a.length).map(([seat]) => seat)).toEqual(seats);
    },
  );
});
