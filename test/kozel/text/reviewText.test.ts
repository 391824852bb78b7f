import { assess, KozelGame } from "../../../src";
import { formatError, formatReview } from "../../../src/kozel/text/reviewText";
import { wrapText } from "../../../src/util/wrapText";
import { createDeck } from "../../support/cards";

const game = new KozelGame({
  deck: createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠"),
  moves: ["as"],
});
const review = assess(game, 1);
const { formatter } = game;

test.each([
  [["sound", "sound", "doubtful"], 0, "3 decisions: 2 sound, 1 doubtful and 0 mistakes.", undefined],
  [["mistake", "unclear"], 1, "2 decisions: 0 sound, 0 doubtful and 1 mistake; 1 unclear.", "1 decision"],
])("the summary of %j, with %i too large to prove", (grades, tooLargeCount, summary, tooLargeText) => {
  const verdicts = grades.map((grade, index) => ({ grade, tooLarge: index < tooLargeCount }));
  const text = formatReview({ ...review, verdicts }, { view: game.getView(), formatter });
  expect([/^Review: (.*)/.exec(text)[1], /too large to prove at (.*)\./.exec(text)?.[1]]).toEqual([
    summary,
    tooLargeText,
  ]);
});

test.each([
  [5, "Known to be the computer's: 7♣ 7♦"],
  [2, "Computer's hand: 7♣ 7♦"],
])("an error shows two known cards of %i", (opponentSize, expected) => {
  const [error] = review.errors;
  const view = {
    ...error.view,
    opponentSize,
    opponentKnown: game.record.getPreviousRecords()[0].getView(1).hand.slice(0, 2),
  };
  expect(wrapText(formatError({ ...error, view }, formatter)).split("\n")[2]).toBe(expected);
});
