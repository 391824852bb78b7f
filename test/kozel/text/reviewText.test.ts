import { assess, KozelGame } from "../../../src";
import { formatError, formatReview } from "../../../src/kozel/text/reviewText";
import { wrapProse, wrapText } from "../../../src/util/wrapText";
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
  const text = formatReview({ ...review, verdicts }, formatter);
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

test("the costliest error is in full, every error is listed, and only a prompt's review names commands", () => {
  const errors = [
    [5, "trumps"],
    [12, "pairs"],
    [9, "trumps"],
  ].map(([lostPoints, idea], index) => {
    const [error] = review.errors;
    return { ...error, view: { ...error.view, round: index + 1 }, lostPoints, idea };
  });
  const [text, promptText] = [false, true].map((isAtPrompt) =>
    wrapProse(formatReview({ ...review, errors }, formatter, 80, isAtPrompt)),
  );
  expect(
    text
      .match(/^Round \d|^\d\. round \d: A♠, better 6.: .*|^Cost: .*/gm)
      .map((line) => line.replace(/A♠.*: /, "")),
  ).toEqual([
    "Round 2",
    "1. round 1: 5 points, trumps",
    "2. round 2: 12 points, pairs",
    "3. round 3: 9 points, trumps",
    "Cost: 26 points: trumps 14, pairs 12.",
  ]);
  expect(promptText).toBe(
    `${text}\nType review 2 to see an error in full, retry 2 to play it again, or guide.`,
  );
});

test("the longest review of three errors has 23 lines", () => {
  const [error] = review.errors;
  const { hand } = error.view;
  const view = {
    ...error.view,
    round: 30,
    hand: [...hand, ...hand],
    opponentKnown: hand,
    tricks: hand.map((lead) => ({ lead, beat: lead })),
  };
  const why = { ...error.why, reason: { text: "word ".repeat(35).trim() } };
  const errors = ["the face-up trump", "the endgame", "high cards"].map((idea) => ({
    ...error,
    view,
    why,
    idea,
    lostPoints: 100,
  }));
  const rounds = [{ round: 30, startPoints: 100, endPoints: 10, lostPoints: 0 }];
  const longest = { verdicts: [{ grade: "unclear", tooLarge: true }], errors, rounds, missedWinRounds: [] };
  expect(wrapProse(formatReview(longest, formatter, 80, true)).split("\n")).toHaveLength(23);
});

test.each([
  [54, 0, [], undefined],
  [20, 16, [], "round 4, 50% to 20%: mostly your play."],
  [20, 15, [], "round 4, 50% to 20%: mostly cards and the computer's play."],
  [80, 16, [], "round 4, 50% to 80%: mostly cards and the computer's play."],
  [100, 0, [5], "round 5, 50% to 100%: the computer threw away a forced win."],
])(
  "a round that ends at %i, with %i points lost and wins missed in %j, is the turning point %p",
  (endPoints, lostPoints, missedWinRounds, expected) => {
    const rounds = [
      { round: 3, startPoints: 48, endPoints: 50, lostPoints: 0 },
      { round: 4, startPoints: 50, endPoints, lostPoints },
    ];
    expect(
      /^Turning point: (.*)/m.exec(formatReview({ ...review, rounds, missedWinRounds }, formatter))?.[1],
    ).toBe(expected);
  },
);
