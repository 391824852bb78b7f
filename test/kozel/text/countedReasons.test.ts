import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatCountedReason } from "../../../src/kozel/text/countedReasons";
import { parseGameCards, parseGameMove } from "../../support/cards";

const VIEW = {
  hand: parseGameCards("6♣ 9♦ K♦ 7♠ 8♠"),
  table: parseGameCards("7♦ Q♣ 7♥"),
  opponentKnown: parseGameCards("A♥ Q♠"),
  trumpCard: parseGameCards("10♠")[0],
  bankSize: 4,
};
const createHolding = (seat, cards) => ({ kind: "holds", seat, cards: parseGameCards(cards) });

function formatReason(reason, better = "7♠", rival = "8♠") {
  const context = { view: VIEW, formatter: new CardFormatter() };
  return formatCountedReason(
    { horizon: "round", share: 1, rivalShare: 0, ...reason },
    parseGameMove(better),
    parseGameMove(rival),
    context,
  );
}

test.each([
  ["high cards", createHolding(0, "K♦"), "you keep the high card K♦"],
  ["high cards", createHolding(0, "Q♣"), "you collect the high card Q♣"],
  ["high cards", createHolding(0, "7♦"), "you end up with the low card 7♦ to get rid of"],
  ["high cards", createHolding(1, "A♥"), "the computer keeps the high card A♥"],
  ["high cards", createHolding(1, "K♦"), "the computer collects the high card K♦"],
  ["shedding", createHolding(0, "Q♣"), "you end up with Q♣ to get rid of"],
  ["trumps", createHolding(0, "Q♠"), "the computer plays the trump Q♠ and you pick it up"],
  ["pairs", createHolding(0, "7♦ 7♥"), "you collect the pair 7♦ 7♥"],
  ["shedding", { kind: "takes", seat: 0 }, "you end up taking the table"],
  ["shedding", { kind: "sheds", seat: 0, count: 2 }, "you get rid of 2 plain cards or more"],
])("%s in this round: %#", (idea, fact, event) => {
  expect(formatReason({ idea, fact })).toBe(`after beating with 7♠, ${event}, but not after beating with 8♠`);
});

test("the face-up trump is named as such when the bank runs out", () => {
  expect(formatReason({ idea: "trumps", fact: createHolding(0, "10♠"), horizon: "bank" })).toContain(
    "you hold the face-up 10♠ when the bank runs out",
  );
});

test.each([
  ["high cards", "6♣", 0, "6♣", "done", "beating with 6♣ gets rid of a low card, which beats little"],
  ["high cards", "Q♣", 1, "take", "7♠", "taking picks up Q♣, a high card to defend with"],
  [
    "trumps",
    "8♠",
    1,
    "7♠",
    "8♠",
    "beating with 7♠ spends the lower card, and keeps 8♠ to beat something stronger",
  ],
  [
    "high cards",
    "6♣",
    0,
    "6♣",
    "K♦",
    "beating with 6♣ spends the lower card, and keeps K♦ to beat something stronger",
  ],
  ["trumps", "8♠", 1, "6♣", "8♠", "beating with 6♣ keeps the trump 8♠, which beats any plain card"],
])(
  "%s: a reason about %s that the move itself makes true has no frequency",
  (idea, cards, share, better, rival, expected) => {
    expect(
      formatReason({ idea, fact: createHolding(0, cards), share, rivalShare: 1 - share }, better, rival),
    ).toBe(expected);
  },
);

test("a take that the best move always avoids has no frequency", () => {
  expect(
    formatReason(
      { idea: "shedding", fact: { kind: "takes", seat: 0 }, share: 0, rivalShare: 1 },
      "7♠",
      "take",
    ),
  ).toBe("taking adds 7♦, Q♣ and 7♥ to the cards that you must get rid of, and beating with 7♠ avoids that");
});

test("a ten is not called a low card", () => {
  expect(formatReason({ idea: "high cards", fact: createHolding(0, "10♣") })).not.toContain("low card");
});
