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

test("a score is the mean of the returns and of priorWeight static evaluations, and its error has both parts", () => {
  const { results } = runSearch(
    [
      [0.5, 0.6],
      [0.5, 0.5, 0.3],
    ],
    { priorWeight: 6, maxRollouts: 4 },
  );
  const gap = (4 * 0.1) / (4 + 6);
  const residuals = [-0.2, 0.4, -0.2, 0.4].map((difference) => difference - gap);
  expect(results[1]).toMatchObject({
    gap: expect.closeTo(gap, 9),
    standardError: expect.closeTo(Math.hypot(6 * 0.08, ...residuals) / (4 + 6), 9),
    winProbability: expect.closeTo(0.6 - gap, 9),
  });
});

test("moves are compared after 4, 9, 16 and 24 rollouts", () => {
  const getCount = (eliminationZ) =>
    runSearch(
      [
        [0.5, 1],
        [0.5, 0],
      ],
      { eliminationZ },
    ).counts[1];
  expect([1, 2, 4, 6].map(getCount)).toEqual([4, 9, 16, 24]);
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
    { staticEvalError: 0, maxRollouts: 10 },
  );
  expect([results[0].move, results[0].incumbent, counts]).toEqual([0, undefined, [10, 10]]);
});
