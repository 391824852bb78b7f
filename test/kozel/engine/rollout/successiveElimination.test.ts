import { runSuccessiveElimination } from "../../../../src/kozel/engine/rollout/successiveElimination";

const PARAMS = {
  priorWeight: 25,
  staticEvalError: 0.08,
  eliminationZ: 2,
  minRollouts: 0,
  maxRollouts: 1000,
  nodeBudget: 400,
  extraNodeBudget: 0,
};

/** Each move is [staticEval, mean return, amplitude of an alternating noise]. A rollout costs one node. */
function runSearch(moves, params = {}) {
  const counts = moves.map(() => 0);
  const sampler = {
    nodeCount: 0,
    evaluateStatic: (move) => moves[move][0],
    runPairedRollouts: (ids) =>
      ids.map((id) => (sampler.nodeCount++, moves[id][1] + (moves[id][2] ?? 0) * (-1) ** counts[id]++)),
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

test("the standard error grows with the noise, and a large unresolved gap gets extraNodeBudget", () => {
  const runNoisySearch = (gap, extraNodeBudget) =>
    runSearch(
      [
        [0.5, 0.5],
        [0.5 - gap, 0.5 - gap, 0.5],
      ],
      { nodeBudget: 100, extraNodeBudget },
    );
  const { results, counts } = runNoisySearch(0.06, 0);
  expect([counts[0], results[1].standardError > 0.03]).toEqual([50, true]);
  expect(runNoisySearch(0.06, 2000).results[1].standardError).toBeLessThan(0.03);
  expect(runNoisySearch(0.01, 2000).counts[0]).toBe(50);
});

test("with no budget, a move is rated by its static evaluation", () => {
  expect(runSearch([[0.6, 0.4]], { nodeBudget: 0 }).results[0].winProbability).toBe(0.6);
});
