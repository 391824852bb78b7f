import { runSuccessiveElimination } from "../../../../src/kozel/engine/rollout/successiveElimination";

const PARAMS = { staticEvalError: 0.08, minRollouts: 0, nodeBudget: 400 };

/** Each move is [staticEval, mean return, amplitude of an alternating noise]. A rollout costs one node. */
function runSearch(moves, params = {}) {
  const counts = moves.map(() => 0);
  const sampler = {
    nodeCount: 0,
    evaluateStatic: (move) => moves[move][0],
    sampleDeterminization: () => ({}),
    runRollout: (_, id) => (sampler.nodeCount++, moves[id][1] + (moves[id][2] ?? 0) * (-1) ** counts[id]++),
  };
  return { results: runSuccessiveElimination(sampler, [...moves.keys()], { ...PARAMS, ...params }), counts };
}

test("rollouts overrule a wrong static evaluation", () => {
  const { results } = runSearch([
    [0.6, 0.4],
    [0.55, 0.6],
  ]);
  expect(results.map(({ move }) => move)).toEqual([1, 0]);
  expect(results[0].winProbability).toBeCloseTo(0.6);
});

test("a move far behind in static evaluation gets no rollouts, and keeps its gap", () => {
  const { results, counts } = runSearch(
    [
      [0.7, 0.6],
      [0.3, 0.9],
    ],
    { minRollouts: 20 },
  );
  expect(counts).toEqual([20, 0]);
  expect(results[1].winProbability).toBeCloseTo(0.2);
});

test("a move that is eliminated is never rated above the best move", () => {
  const { results } = runSearch([
    [0.5, 0.5],
    [0.45, 0.2],
    [0.4, 0.7],
    [0.49, 0.45],
  ]);
  expect(results.map(({ move }) => move)).toEqual([2, 0, 3, 1]);
});

test("noise keeps a worse move from being dropped, until the budget is spent", () => {
  const countRollouts = (noise) =>
    runSearch(
      [
        [0.5, 0.5],
        [0.44, 0.44, noise],
      ],
      { nodeBudget: 100 },
    ).counts[1];
  expect([countRollouts(0) < 20, countRollouts(0.5)]).toEqual([true, 50]);
});

test("with no budget, a move is rated by its static evaluation", () => {
  expect(runSearch([[0.6, 0.4]], { nodeBudget: 0 }).results[0].winProbability).toBe(0.6);
});

test("a gap is that of the mean of the returns and of six static evaluations", () => {
  const { results } = runSearch(
    [
      [0.5, 0.6],
      [0.5, 0.5, 0.3],
    ],
    { nodeBudget: 8 },
  );
  expect(results[1].winProbability).toBeCloseTo(0.6 - (4 * 0.1) / (4 + 6), 9);
});

test("moves are compared after 4, 9, 16 and 24 rollouts", () => {
  const getCount = (staticEvalError) =>
    runSearch(
      [
        [0.5, 1],
        [0.5, 0],
      ],
      { staticEvalError },
    ).counts[1];
  expect([0.1, 0.5, 1, 1.6].map(getCount)).toEqual([4, 9, 16, 24]);
});

test("moves whose ratings are clamped to 0 keep the order of their gaps", () => {
  const { results } = runSearch(
    [
      [0.1, 0],
      [0.5, 0],
      [0.9, 0],
    ],
    { minRollouts: 4 },
  );
  expect(results.map(({ move, winProbability }) => [move, winProbability])).toEqual([
    [2, 0],
    [1, 0],
    [0, 0],
  ]);
});

test("of two equal moves, the first is the best, and both get maxRollouts", () => {
  const { results, counts } = runSearch(
    [
      [0.5, 0.5],
      [0.5, 0.5],
    ],
    { staticEvalError: 0, nodeBudget: Infinity },
  );
  expect([results[0].move, counts]).toEqual([0, [400, 400]]);
});
