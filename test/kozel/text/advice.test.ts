import { advise, hint, KozelGame } from "../../../src";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";
import { formatWinningVariation } from "../../../src/kozel/text/advice";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { createDeck, parseCards } from "../../support/cards";

const listLabels = (text) => text.match(/^[A-Z][\w' ]+(?=[:,])/gm);

test("a hint shows the win for the best move and against a losing one", () => {
  const game = new KozelGame({ record: createPuzzle(1) });
  const { best, others } = advise(game, 1);
  expect([undefined, best.move, others[0].move].map((move) => listLabels(hint(game, 1, move)))).toEqual([
    ["Hint", "Why", "Other moves", "Computer's hand", "The win"],
    ["Your move", "Why", "Other moves", "Computer's hand", "The win"],
    ["Your move", "Better", "Why", "Computer's hand", "The win"],
  ]);
});

test("a hint with hidden cards has no win, no hand and no word of proofs", () => {
  const text = hint(new KozelGame({ seed: 313 }), 1);
  expect([listLabels(text), text.includes("prove")]).toEqual([["Hint", "Why", "Other moves"], false]);
});

test.each([
  [1, false],
  [3, "6♣ (6♣) 6♣"],
  [10, Array(5).fill("6♣ (6♣)").join(" ")],
  [11, `${Array(5).fill("6♣ (6♣)").join(" ")} ...`],
])("a win of %i moves is shown as %p", (length, expected) => {
  const text = formatWinningVariation(parseCards("6♣ ".repeat(length)), new CardFormatter());
  expect(text && text.split(": ")[1]).toBe(expected);
});

test("only the hint itself states the assumption, and a move that is about as good is set beside the best", () => {
  const game = new KozelGame({ deck: createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠") });
  const { best, others } = advise(game, 1);
  expect(hint(game, 1)).toMatch(/^Hint: lead 6., \d+% to win if you follow/);
  expect(hint(game, 1, others[0].move)).toMatch(
    new RegExp(
      `^Your move: lead 6., \\d+% to win\\.\\nWhy: .*\\nOther moves: lead ${best.move} \\(\\d+%\\)$`,
    ),
  );
});

test("an only move has no other moves", () => {
  expect(listLabels(hint(new KozelGame({ seed: 313, moves: ["6c", "ac"] }), 1))).toEqual(["Hint", "Why"]);
});
