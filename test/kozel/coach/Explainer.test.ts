import { advise, KozelGame, parseCard, playGame, simplePlayer } from "../../../src";
import { toPoints } from "../../../src/kozel/coach/points";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";
import { createRecord, playSeededGame } from "../../support/records";
import { isReasonTrue } from "../../tools/reasonOracles";
import { checkEveryMove } from "../../tools/sampleExplanations";

/** Late decisions are the quickest to analyse, and have the most reasons. */
const isSampled = (record, index) => record.getView().bankSize <= 4 || index % 9 === 0;
const POSITIONS = [1, 2, 3, 4]
  .flatMap((seed) =>
    (seed % 2 ? playSeededGame(seed) : playGame(simplePlayer, simplePlayer, seed))
      .getUserDecisions()
      .filter(isSampled),
  )
  .concat([1, 2, 3, 4, 5, 6, 7, 8].map(createPuzzle))
  .map((record) => ({ record, hints: checkEveryMove(record, 1) }));
const HINTS = POSITIONS.flatMap(({ hints }) => hints);

test("every explanation of a seeded sample passes its oracle, and agrees with its figures", () => {
  expect(HINTS.filter(({ failures }) => failures.length > 0)).toEqual([]);
  expect(new Set(HINTS.map(({ kind }) => kind)).size).toBeGreaterThan(12);
});

test("an oracle refuses a reason that is false", () => {
  // The user holds 6♣ 10♣ Q♣ 7♠ J♠ Q♦, and diamonds are trumps.
  const { record } = new KozelGame({ seed: 313 });
  const check = (kind, moves) => isReasonTrue(kind, [], record, moves.split(" ").map(parseCard), []);
  expect([
    check("plain card suffices", "6♣ Q♦"),
    check("plain card suffices", "6♣ Q♣"),
    check("forces trump", "Q♣ 6♣"),
  ]).toEqual([true, false, false]);
});

test("a hint for a move has the hint's best move and figures, and a Better line only if the move is worse", () => {
  for (const {
    hints: [plain, ...judgements],
  } of POSITIONS)
    for (const { hint, text } of judgements) {
      expect(hint.best).toEqual(plain.hint.best);
      expect(plain.hint.others.find(({ move }) => move === hint.asked.move) ?? hint.asked).toEqual(
        hint.asked,
      );
      expect(text.includes("\nBetter: ")).toBe(["better", "refuted"].includes(hint.why.kind));
    }
});

test("a hint fits a screen with the table, and has no reason for a gap under 5 points", () => {
  expect(Math.max(...HINTS.map(({ text }) => text.split("\n").length))).toBeLessThanOrEqual(24 - 7);
  expect(HINTS.filter(({ hint: { why } }) => why.kind === "as good" && why.reason)).toEqual([]);
});

test("a hint is set against the simple policy's move, if that is clearly worse", () => {
  const comparisons = POSITIONS.flatMap(({ record, hints: [plain, ...judgements] }) => {
    const simpleMove = simplePlayer(record.getView());
    const isWorse = judgements.some(
      ({ hint }) => hint.asked.move === simpleMove && ["better", "refuted"].includes(hint.why.kind),
    );
    return isWorse ? plain.hint.why.rival === simpleMove : [];
  });
  expect(new Set(comparisons)).toEqual(new Set([true]));
});

test("if the learner's move is about as good, a hint is set against an end of the round that is worse", () => {
  const { best, others, why } = advise(
    new KozelGame({ record: createRecord(770134, "QS,take,9S,QS,done,JH,take,7H,8H") }),
    770134,
  );
  const losses = others.map((other) => toPoints(best) - toPoints(other));
  expect([why.rival, Math.min(...losses) < 5]).toEqual(["done", true]);
});

test("a gap with no fact to show for it has no simple reason", () => {
  const unexplained = HINTS.filter(({ hint: { why } }) => why.kind === "better" && !why.reason);
  expect(new Set(unexplained.map(({ text }) => text.includes("no simple reason")))).toEqual(new Set([true]));
});

test("a reason is publicly its idea, its cards and its text", () => {
  expect(Object.keys(HINTS.find(({ kind }) => kind).hint.why.reason)).toEqual(["idea", "cards", "text"]);
});
