import fc from "fast-check";
import { MATE, Solver, UNKNOWN } from "../../../../src/kozel/engine/endgame/Solver";
import { createPosition, parseMoveIds } from "../../../support/cards";
import { scaleRunCount } from "../../../support/runCount";
import { createSmallEndgame, isForcedWin, SMALL_POOL } from "../../../support/smallEndgames";

/** Plain minimax for the number of plies, which the winner minimizes and the loser maximizes. */
function countPlies(position, winner) {
  if (position.winner !== undefined) return position.winner === winner ? 0 : Infinity;
  const counts = [...position.generateMoves()].map((move) => 1 + countPlies(position.withMove(move), winner));
  return position.currentSeat === winner ? Math.min(...counts) : Math.max(...counts);
}

test.each([
  ["the whole deck", undefined, 1],
  ["a pool of ten cards", SMALL_POOL, 15],
])("agrees with minimax on endgames from %s, with a small table that persists", async (_, pool, factor) => {
  const solver = new Solver(6);
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const position = createSmallEndgame(seed, pool);
      const moves = [...position.generateMoves()];
      const expected = moves.map((move) => isForcedWin(position, move));
      expect([0, expected.includes(true) ? 1 : -1]).toContain(Math.sign(solver.solve(position, 5)));
      expect(moves.map((move) => solver.solveMove(position, move, Infinity) > 0)).toEqual(expected);
    }),
    { numRuns: scaleRunCount(factor) },
  );
});

test("the principal variation is the shortest win against the longest defence", async () => {
  const solver = new Solver(8);
  let longVariationCount = 0;
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const position = createSmallEndgame(seed);
      fc.pre(position.countRemainingCards() <= 6);
      const score = solver.solve(position, Infinity);
      const winner = score > 0 ? position.currentSeat : 1 - position.currentSeat;
      const variation = solver.findPrincipalVariation(position, score, Infinity);
      variation.forEach((move, index) => {
        expect([position.generateMoves().has(move), countPlies(position, winner)]).toEqual([
          true,
          variation.length - index,
        ]);
        position.applyMove(move);
      });
      expect(position.winner).toBe(winner);
      longVariationCount += Number(variation.length > 5);
    }),
    { numRuns: scaleRunCount(0.3) },
  );
  expect(longVariationCount).toBeGreaterThan(0);
});

test("with no budget for shortening, the principal variation still ends in the proved result", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [position, solver] = [createSmallEndgame(seed), new Solver(4)];
      const [seat, score] = [position.currentSeat, solver.solve(position, Infinity)];
      const variation = solver.findPrincipalVariation(position, score, 0);
      for (const move of variation) position.applyMove(move);
      expect([position.winner === seat, variation.length <= MATE - Math.abs(score)]).toEqual([
        score > 0,
        true,
      ]);
    }),
  );
});

test("solve returns UNKNOWN when nodeBudget is exhausted", () => {
  const solver = new Solver(10);
  const position = createPosition("6♣ 7♦ 8♥ 9♣ 10♦ J♥ Q♣ 6♠ 9♠", "7♣ 8♦ 9♥ 10♣ J♦ Q♥ K♣ 7♠ 8♠");
  expect([solver.solve(position, 10), solver.nodeCount]).toEqual([UNKNOWN, 11]);
});

test("simpleSeat is restricted to the simple policy", () => {
  // Beating 6♣ with 7♣ lets the leader go out with 7♦. Beating it with 8♣ does not.
  const position = createPosition("6♣ 7♦", "7♣ 8♣");
  const [lead] = parseMoveIds("6♣");
  expect(new Solver(10).solveMove(position, lead, Infinity)).toBe(4 - MATE);
  expect(new Solver(10, 1).solveMove(position, lead, Infinity)).toBe(MATE - 3);
});

test("an unstoppable hand is solved in one node", () => {
  const solver = new Solver(10);
  const score = solver.solve(createPosition("6♣ 7♦ 8♦ 9♥ 6♠", "7♣ 6♦ 8♥"), Infinity);
  expect([score, solver.nodeCount]).toEqual([MATE - 9, 1]);
});

test("a second search of a position is answered from the table, whether it is won or lost", () => {
  const signs = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const [position, solver] = [createSmallEndgame(seed), new Solver(12)];
    if (!position.table.isEmpty()) continue;
    const [score, nodeCount] = [solver.solve(position, Infinity), solver.nodeCount];
    expect([solver.solve(position, Infinity), solver.nodeCount - nodeCount]).toEqual([score, 1]);
    if (nodeCount > 1) signs.add(Math.sign(score));
  }
  expect(signs.size).toBe(2);
});

test("the budget of a search does not depend on earlier searches", () => {
  const solver = new Solver(10);
  const position = createPosition("6♣ 7♦ 8♥ 9♣ 10♦ J♥ Q♣ 6♠ 9♠", "7♣ 8♦ 9♥ 10♣ J♦ Q♥ K♣ 7♠ 8♠");
  solver.solve(position, 10);
  expect([solver.solveMove(position, parseMoveIds("6♣")[0], 10), solver.nodeCount]).toEqual([UNKNOWN, 22]);
});

test("a bound that equals the window is stored and used as a lower bound", () => {
  const [solver, position] = [new Solver(12), createPosition("7♣ A♣", "8♦ 7♠")];
  const score = solver.solve(position, Infinity);
  const freshSolver = Object.assign(new Solver(12), { nodeLimit: Infinity });
  expect(freshSolver.search(position, score, 0)).toBe(score);
  const { nodeCount } = freshSolver;
  expect([freshSolver.search(position, score, 0), freshSolver.nodeCount - nodeCount]).toEqual([score, 1]);
});
