import { SelectiveSearch } from "../../../src/kozel/engine/endgame/SelectiveSearch";
import { EndgameRoot } from "../../../src/kozel/engine/EndgameRoot";
import { COACH_PARAMS } from "../../../src/kozel/engine/searchParams";
import { findPerfectVariation } from "../../../src/kozel/engine/solveEndgame";
import { selectSimpleMove } from "../../../src/kozel/rules/simplePolicy";
import { createPosition, formatMoves, parseMoveIds } from "../../support/cards";
import { createSmallEndgame, isForcedWin } from "../../support/smallEndgames";

function createRoot(position, params = {}, simpleEndgameProbability = 0) {
  return new EndgameRoot(
    position,
    [...position.generateMoves()],
    { ...COACH_PARAMS, ...params },
    { isCappedGame: true, simpleEndgameProbability },
  );
}

test("in a lost position, the best move is the one that gives the opponent a losing reply", () => {
  // 7♦ loses to any beat. After 6♣, beating with 7♣ lets 7♦ go out.
  const [best, other] = createRoot(createPosition("7♦ 6♣", "7♣ K♠")).getRootMoves();
  expect([formatMoves([best.move]), best.mateScore < 0, best.winProbability]).toEqual(["6♣", true, 0]);
  expect([formatMoves(best.losingReplies), best.errorRate > (other.errorRate ?? 0)]).toEqual([
    "7♣ end",
    true,
  ]);
});

test("a proved loss that beats the simple policy has the probability of that policy", () => {
  const [best] = createRoot(createPosition("7♦ 6♣", "7♣ K♠"), {}, 0.6).getRootMoves();
  expect([formatMoves([best.move]), best.winProbability]).toEqual(["6♣", 0.6]);
});

test("the best move starts the shortest win, and a losing move has a refutation", () => {
  const root = createRoot(createPosition("6♣ A♠", "7♣"));
  const [best, other] = root.getRootMoves();
  expect([formatMoves(best.principalVariation), formatMoves(root.findRefutation(other.move))]).toEqual([
    "A♠ end 6♣",
    "7♣",
  ]);
});

test("deepenProof proves what the initial budget could not", () => {
  const root = createRoot(createPosition("6♣ 8♦ 9♥ Q♣ 7♠", "7♣ 9♦ 10♥ K♣ 6♠"), { solverNodeBudget: 0 });
  const [{ move, mateScore }] = root.getRootMoves();
  root.deepenProof(move, 1e6);
  expect(mateScore).toBe(0);
  expect(root.getRootMoves().find((rootMove) => rootMove.move === move).mateScore).not.toBe(0);
});

test("a lost position holds out no hope that needs the opponent to overlook a win at once", () => {
  const position = createPosition("8♣ J♣ 10♦ J♥ 8♠ J♠ Q♠", "10♠");
  const [best, ...others] = createRoot(position).getRootMoves();
  expect(["J♠", "Q♠"]).toContain(formatMoves([best.move]));
  expect(others.flatMap(({ losingReplies = [] }) => losingReplies)).toEqual([]);
});

test("in a lost position, an error of the simple policy is the likeliest, and the best move allows the likeliest", () => {
  let checkedCount = 0;
  for (let seed = 0; seed < 150; seed++) {
    const position = createSmallEndgame(seed);
    const moves = [...position.generateMoves()];
    if (moves.some((move) => isForcedWin(position, move))) continue;
    const rootMoves = createRoot(position).getRootMoves();
    for (const { move, losingReplies, errorRate } of rootMoves.filter((rootMove) => rootMove.errorRate)) {
      const child = position.withMove(move);
      const isSimpleLosing = !isForcedWin(child, selectSimpleMove(child));
      expect(errorRate).toBeCloseTo(
        (Number(isSimpleLosing) + losingReplies.length / child.generateMoves().size) / 2,
      );
      expect(rootMoves[0].errorRate).toBeGreaterThanOrEqual(errorRate);
      checkedCount++;
    }
  }
  expect(checkedCount).toBeGreaterThan(10);
});

describe("with no budget for proofs", () => {
  const createUnprovedRoot = (probability) =>
    createRoot(createPosition("6♣ A♠", "7♣"), { solverNodeBudget: 0 }, probability);
  const describeMoves = (root) =>
    root.getRootMoves().map(({ move, mateScore }) => [formatMoves([move]), Math.sign(mateScore)]);

  test("an estimate is the mean of those against a strong and a simple opponent", () => {
    const search = jest
      .spyOn(SelectiveSearch.prototype, "searchWinProbability")
      .mockImplementation(function () {
        return this.simpleSeat === 1 ? 0.9 : 0.5;
      });
    const values = [0, 0.25].map(
      (probability) => createUnprovedRoot(probability).getRootMoves()[0].winProbability,
    );
    expect([values, search.mock.calls.length]).toEqual([[0.5, expect.closeTo(0.6)], 2 + 4]);
    search.mockRestore();
  });

  test.each([
    [
      "6♣",
      [
        ["A♠", 1],
        ["6♣", -1],
      ],
    ],
    [
      "A♠",
      [
        ["A♠", 1],
        ["6♣", 0],
      ],
    ],
  ])("deepenProof of %s looks for a win only if that move loses", (move, expected) => {
    const root = createUnprovedRoot(0);
    root.deepenProof(parseMoveIds(move)[0], 1000);
    expect(describeMoves(root)).toEqual(expected);
  });
});

test.each([
  [true, [1, 1]],
  [false, [1, 0]],
])("with provesAllMoves=%p, two winning moves have the values %j", (provesAllMoves, expected) => {
  const rootMoves = createRoot(createPosition("K♠ A♠", "7♣"), { provesAllMoves }).getRootMoves();
  expect(rootMoves.map(({ winProbability }) => winProbability)).toEqual(expected);
  expect(rootMoves.map(({ mateScore }) => Math.sign(mateScore))).toEqual(expected);
});

test("the best move of a won position starts the shortest win, and each refutation is the shortest", () => {
  for (let seed = 0; seed < 60; seed++) {
    const position = createSmallEndgame(seed);
    const root = createRoot(position);
    const rootMoves = root.getRootMoves();
    const [best] = rootMoves;
    if (best.mateScore > 0)
      expect([best.principalVariation[0], best.principalVariation.length]).toEqual([
        best.move,
        findPerfectVariation(position).length,
      ]);
    for (const { move } of rootMoves.filter(({ mateScore }) => mateScore < 0)) {
      const child = position.withMove(move);
      if (child.winner === undefined)
        expect(root.findRefutation(move)).toHaveLength(findPerfectVariation(child).length);
    }
  }
});
