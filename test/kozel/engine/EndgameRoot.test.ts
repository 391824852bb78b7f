import { EndgameRoot } from "../../../src/kozel/engine/EndgameRoot";
import { COACH_PARAMS } from "../../../src/kozel/engine/searchParams";
import { createPosition, formatMoves } from "../../support/cards";

function createRoot(position, params = {}, simpleProbability = 0) {
  return new EndgameRoot(
    position,
    [...position.generateMoves()],
    { ...COACH_PARAMS, ...params },
    simpleProbability,
  );
}

test("in a lost position, the best move is the one that gives the opponent a losing reply", () => {
  // 7♦ loses to any beat. After 6♣, beating with 7♣ lets 7♦ go out.
  const [best, other] = createRoot(createPosition("7♦ 6♣", "7♣ K♠")).getRootMoves();
  expect([formatMoves([best.move]), best.mateScore < 0, best.winProbability]).toEqual(["6♣", true, 0]);
  expect([formatMoves(best.losingReplies), best.errorRate > other.errorRate]).toEqual(["7♣ end", true]);
});

test("a proven loss that beats the simple policy is worth the probability of that policy", () => {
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
  const [{ move, mateScore, standardError }] = root.getRootMoves();
  root.deepenProof(move, 1e6);
  expect([mateScore, standardError]).toEqual([0, 0]);
  expect(root.getRootMoves().find((rootMove) => rootMove.move === move).mateScore).not.toBe(0);
});
