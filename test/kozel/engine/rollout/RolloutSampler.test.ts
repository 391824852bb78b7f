import { KozelGame, Random, simplePlayer } from "../../../../src";
import { SelectiveSearch } from "../../../../src/kozel/engine/endgame/SelectiveSearch";
import { ValueNetwork } from "../../../../src/kozel/engine/network/ValueNetwork";
import { OpponentModel } from "../../../../src/kozel/engine/rollout/OpponentModel";
import { RolloutSampler } from "../../../../src/kozel/engine/rollout/RolloutSampler";
import { COACH_PARAMS, EXPERT_PARAMS, SELECTIVE_SEARCH } from "../../../../src/kozel/engine/searchParams";
import { reconstructState } from "../../../../src/kozel/rules/InformationState";
import * as trumpSavingPolicy from "../../../../src/kozel/engine/rollout/trumpSavingPolicy";
import * as simplePolicy from "../../../../src/kozel/rules/simplePolicy";
import { computeMean } from "../../../../src/util/statistics";
import { createDeck, parseMoveIds } from "../../../support/cards";

function createSampler(state, random = new Random(1), params = EXPERT_PARAMS.late) {
  return new RolloutSampler(state.position, new OpponentModel(state, COACH_PARAMS), random, params);
}

function runPairedRollouts(sampler, moves) {
  const determinization = sampler.sampleDeterminization();
  return moves.map((move) => sampler.runRollout(determinization, move));
}

test("the static evaluation and the rollouts both prefer leading a low pair to the ace of trumps", () => {
  const view = new KozelGame({ deck: createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠") }).getView();
  const state = reconstructState(view);
  const [sampler, [six, ace]] = [createSampler(state), parseMoveIds("6♣ A♠")];
  const results = Array.from({ length: 100 }, () => runPairedRollouts(sampler, [six, ace]));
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
    expect(runPairedRollouts(cachingSampler, moves)).toEqual(runPairedRollouts(sampler, moves));
    uncachedNodeCount += sampler.nodeCount;
  }
  expect(cachingSampler.nodeCount).toBeLessThan(uncachedNodeCount);
});

describe("with a network whose value for the root seat is the ply's number in hundredths", () => {
  /** Returns the return of one rollout, with an endgame that is won, and the number of plies that it has played. */
  function runStubbedRollout(bankSize, skippedPlyCount, plyCount) {
    const game = new KozelGame({ seed: 1 });
    while (game.bankSize > bankSize) game.play(simplePlayer(game.getView()));
    const state = reconstructState(game.getView());
    let ply = 0;
    const selectMove = (position) => (ply++, position.generateMoves().getLowest());
    jest.spyOn(ValueNetwork.prototype, "selectMove").mockImplementation(selectMove);
    jest.spyOn(ValueNetwork.prototype, "selectGreedyMove").mockImplementation((position) => ({
      move: selectMove(position),
      winProbability: position.currentSeat === 0 ? ply / 100 : 1 - ply / 100,
    }));
    jest.spyOn(SelectiveSearch.prototype, "searchWinProbability").mockReturnValue(1);
    const sampler = createSampler(state, new Random(1), { skippedPlyCount, plyCount });
    const [value] = runPairedRollouts(sampler, [state.position.generateMoves().getLowest()]);
    jest.restoreAllMocks();
    return { value, ply };
  }

  test("a return is the mean of both seats' values after the skipped plies", () => {
    expect([runStubbedRollout(24, 0, 4), runStubbedRollout(24, 2, 3)]).toEqual([
      { value: expect.closeTo(0.025, 9), ply: 4 },
      { value: expect.closeTo(0.04, 9), ply: 5 },
    ]);
  });

  test("the plies that remain when the endgame starts have its value", () => {
    const { value, ply } = runStubbedRollout(6, 0, 100);
    expect([ply > 0, value]).toEqual([true, expect.closeTo(((ply * (ply + 1)) / 200 + 100 - ply) / 100, 9)]);
  });
});

describe("against each type of opponent", () => {
  const game = new KozelGame({ seed: 1 });
  while (game.bankSize > 6) game.play(simplePlayer(game.getView()));
  const state = reconstructState(game.getView());
  const move = state.position.generateMoves().getLowest();

  function createTypedSampler(posteriors) {
    const model = Object.assign(new OpponentModel(state, EXPERT_PARAMS), { posteriors });
    return new RolloutSampler(state.position, model, new Random(1), EXPERT_PARAMS.late);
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
    runPairedRollouts(sampler, [move]);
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
      jest.spyOn(SelectiveSearch.prototype, "searchWinProbability").mockReturnValue(0.5);
      const sampler = createTypedSampler(posteriors);
      const determinizations = Array.from({ length: 40 }, () => sampler.sampleDeterminization());
      for (const determinization of determinizations) sampler.runRollout(determinization, move);
      expect(Object.keys(spies).filter((name) => spies[name].mock.calls.length > 0)).toEqual(policies);
      const groups = Map.groupBy(determinizations, ({ simpleSeat }) => simpleSeat);
      expect([...groups].sort(([, a], [, b]) => b.length - a.length).map(([seat]) => seat)).toEqual(seats);
    },
  );
});
