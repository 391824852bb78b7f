import { Random } from "../../../../src";
import { SelectiveSearch } from "../../../../src/kozel/engine/endgame/SelectiveSearch";
import { Solver } from "../../../../src/kozel/engine/endgame/Solver";
import { createNetwork } from "../../../../src/kozel/engine/network/createNetwork";
import { HeadGroup } from "../../../../src/kozel/engine/network/HeadGroup";
import { EXPERT_PARAMS, SELECTIVE_SEARCH } from "../../../../src/kozel/engine/searchParams";
import { evaluateMoves } from "../../../../src/kozel/engine/staticEvaluation";
import { applyMoves, createPosition, formatMoves } from "../../../support/cards";
import { dealRandomPosition } from "../../../tools/randomPlay";

/** Returns self-play endgames with seat 0 to move, whose card count satisfies `isValidSize`. */
function createEndgames(count, isValidSize) {
  const [random, positions] = [new Random(1), []];
  while (positions.length < count) {
    const position = dealRandomPosition(random);
    while (!position.isPerfectInformation()) position.applyMove(evaluateMoves(position)[0].move);
    if (position.currentSeat === 0 && isValidSize(position.countRemainingCards())) positions.push(position);
  }
  return positions;
}

const ENDGAMES = createEndgames(200, (cardCount) => cardCount === 11 || cardCount === 12);

test.each([
  ["a perfect opponent", HeadGroup.StrongOpponent, undefined],
  ["the simple policy", HeadGroup.SimpleOpponent, 1],
])("against %s, it has fewer errors than the static evaluation", (_, headGroup, simpleSeat) => {
  const [search, solver] = [
    new SelectiveSearch(EXPERT_PARAMS.late.leafSearch, true, simpleSeat),
    new Solver(16, simpleSeat),
  ];
  const network = createNetwork(true, headGroup);
  const countErrors = (evaluate) =>
    ENDGAMES.filter((position) => evaluate(position) > 0.5 !== solver.solve(position, Infinity) > 0).length;
  const staticErrorCount = countErrors((position) => network.selectGreedyMove(position).winProbability);
  expect(countErrors((position) => search.searchWinProbability(position, 0))).toBeLessThan(
    0.7 * staticErrorCount,
  );
});

test("a solved endgame is 1 for its winner and 0 for its loser", () => {
  const search = new SelectiveSearch(EXPERT_PARAMS.late.leafSearch, true);
  const [won, lost] = [createPosition("A♠ 6♣", "7♣"), createPosition("6♣ 7♦", "K♠")];
  expect(
    [won, lost].map((position) => [0, 1].map((seat) => search.searchWinProbability(position, seat))),
  ).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("with cutoffMargin=0, the search stops shortly after maxEvaluations", () => {
  const search = new SelectiveSearch({ cutoffMargin: 0, maxEvaluations: 30 }, true);
  search.searchWinProbability(
    createPosition("6♣ 7♦ 8♥ 9♣ 10♦ J♥ Q♣ A♦ 6♠ 9♠", "7♣ 8♦ 9♥ 10♣ J♦ Q♥ K♣ 6♥ 7♠ 8♠"),
    0,
  );
  expect(search.nodeCount / SELECTIVE_SEARCH.nodesPerEvaluation).toBeGreaterThan(30);
  expect(search.nodeCount / SELECTIVE_SEARCH.nodesPerEvaluation).toBeLessThan(60);
});

test("a finished game has the value 1 for its winner and 0 for its loser", () => {
  const position = applyMoves(createPosition("6♣", "7♣"), "6♣");
  const search = new SelectiveSearch(EXPERT_PARAMS.late.leafSearch, true);
  expect([0, 1].map((seat) => search.searchWinProbability(position, seat))).toEqual([1, 0]);
});

describe("with given static evaluations", () => {
  const position = createPosition("6♣ 7♦ 8♥ 9♣ 10♦ J♥", "7♣ 8♦ 9♥ 10♣ J♦ Q♥");

  /** `values` has the evaluation of each ply by its cards. Any other is `fallback`. */
  function runSearch(values, fallback, maxEvaluations = 1000) {
    const search = new SelectiveSearch({ cutoffMargin: 0.1, maxEvaluations }, true);
    const evaluate = jest.spyOn(search.network, "evaluateMove").mockImplementation(({ table }, move) => {
      search.network.evaluationCount++;
      return values[formatMoves([...table, move])] ?? fallback;
    });
    return [search.searchWinProbability(position, 0), evaluate.mock.calls.length];
  }

  test.each([
    ["a value near 1 is returned at once", { "7♦": 0.91 }, 0.5, 1000, [0.91, 2]],
    ["values near 0 are not searched", { "7♦": 0.09 }, 0.01, 1000, [0.09, 6]],
    ["nothing is searched past maxEvaluations", { "7♦": 0.6 }, 0.5, 5, [0.6, 6]],
    [
      "the margin grows with each ply, and a probable win ends the search",
      { "7♦": 0.6, "6♣": 0.5, "7♦ 8♦": 0.105 },
      0.01,
      1000,
      [0.895, 9],
    ],
    ["a refuted move gives way to the next", { "7♦": 0.6, "6♣": 0.5, "7♦ 8♦": 0.95 }, 0.01, 1000, [0.99, 10]],
  ])("%s", (_, values, fallback, maxEvaluations, [value, evaluationCount]) => {
    expect(runSearch(values, fallback, maxEvaluations)).toEqual([expect.closeTo(value, 9), evaluationCount]);
  });
});

test("nodeCount includes the solver's nodes", () => {
  const search = new SelectiveSearch(EXPERT_PARAMS.late.leafSearch, true);
  search.searchWinProbability(createPosition("A♠ 6♣", "7♣"), 0);
  expect(search.nodeCount).toBe(1);
});
