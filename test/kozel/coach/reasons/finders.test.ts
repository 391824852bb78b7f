import { findReason } from "../../../../src/kozel/coach/reasons/finders";
import { MovePair } from "../../../../src/kozel/coach/reasons/MovePair";
import { CardFormatter } from "../../../../src/kozel/text/CardFormatter";
import { formatFinding } from "../../../../src/kozel/text/reasons";
import { parseGameCards, parseGameMove } from "../../../support/cards";

jest.mock("../../../../src/kozel/coach/reasons/proofFinders");

/** Spades are trumps. Each move is given with the rest of its round, and `unseen` is what else the computer may hold. */
function explain({ hand, table = "", known = "", unseen = "", bankSize = 10, best, other, idea }) {
  const [bestRound, otherRound] = [best, other].map((round) => round.split(" ").map(parseGameMove));
  const [trumpCard] = parseGameCards("J♠");
  const view = {
    hand: parseGameCards(hand),
    table: parseGameCards(table),
    opponentKnown: parseGameCards(known),
    unseen: parseGameCards(unseen),
    leading: parseGameCards(table).length % 2 === 0,
    opponentSize: 5,
    bankSize,
    trumpCard,
  };
  const evidence = {
    bestRounds: [bestRound],
    alternativeRounds: [otherRound],
    ideas: idea ? [idea] : [],
    principalVariation: [],
  };
  const finding = findReason(new MovePair(view, bestRound[0], otherRound[0], evidence));
  return {
    finding,
    text:
      finding &&
      formatFinding(finding, bestRound[0], otherRound[0], { view, formatter: new CardFormatter() }),
  };
}

const FACE_UP = "the face-up trump";

// prettier-ignore
const CASES = [
  ["draws trump", "J♠", { hand: "6♦ 7♦ 8♦ 9♦ 10♦", table: "6♣ 7♣", unseen: "A♦", bankSize: 2, best: "6♦ A♦ done", other: "done", idea: FACE_UP }],
  ["pair draws trump", "K♦", { hand: "6♦ 7♦ 8♦ 9♦ K♣ K♦", unseen: "A♣", bankSize: 2, best: "K♣ A♣ K♦ take", other: "6♦ take", idea: FACE_UP }],
  ["plain card suffices", "A♠", { hand: "7♣ A♠", table: "6♣", best: "7♣ done", other: "A♠ done", idea: "trumps" }],
  ["lower trump suffices", "A♠", { hand: "7♠ A♠", table: "6♣", best: "7♠ done", other: "A♠ done", idea: "trumps" }],
  ["take gains trumps", "7♠", { hand: "8♦ A♠", table: "6♣ 7♠ 7♥", best: "take", other: "A♠ done", idea: "trumps" }],
  ["cheap take", "6♣", { hand: "8♦ A♠", table: "6♣", best: "take", other: "A♠ done", idea: "trumps" }],
  ["gives trumps", "7♠", { hand: "6♦ 8♦", table: "6♣ 7♠", best: "done", other: "6♦ take", idea: "trumps" }],
  ["stop keeps trump", "6♠", { hand: "8♦ 6♠", table: "6♣ 7♣", best: "done", other: "6♠ take", idea: "trumps" }],
  ["unbeatable lead", "A♦", { hand: "6♣ A♦", unseen: "7♣", best: "A♦ take", other: "6♣ 7♣ done" }],
  ["forces trump", "A♦", { hand: "6♣ A♦", unseen: "7♣ 6♠", best: "A♦ 6♠ done", other: "6♣ 7♣ done" }],
  ["trump keeps attack", "7♠", { hand: "8♦ 7♠", table: "6♣ 7♣", unseen: "8♠", best: "7♠ take", other: "done" }],
  ["known beat", "7♣", { hand: "6♣ 6♦", known: "7♣", unseen: "7♦", best: "6♦ 7♦ done", other: "6♣ 7♣ done" }],
  ["rank on table", "9♦", { hand: "9♥ K♥", table: "6♣ K♣ 6♥", unseen: "9♦ K♦", best: "K♥ done", other: "9♥ 9♦ take" }],
  ["rank unavailable", "9♦", { hand: "9♥ K♥", table: "6♥", unseen: "9♦", best: "K♥ done", other: "9♥ 9♦ take" }],
  ["known add", "9♦", { hand: "9♥ K♥", table: "6♥", known: "9♦", unseen: "9♣ K♦", best: "K♥ done", other: "9♥ 9♦ take" }],
  ["rank scarce", "9♣ 9♦", { hand: "9♥ K♥", table: "6♥", unseen: "9♣ 9♦ K♦", best: "K♥ done", other: "9♥ 9♦ take" }],
  ["costly add", "9♦", { hand: "9♥ K♥", table: "6♥", unseen: "9♦", best: "take", other: "9♥ 9♦ take" }],
  ["lower card suffices", "K♥", { hand: "6♣ K♥", best: "6♣ take", other: "K♥ take", idea: "high cards" }],
  ["has follow-up", "9♦", { hand: "9♣ 9♦ 6♥", unseen: "10♣ 7♥", best: "9♣ 10♣ 9♦ take", other: "6♥ 7♥ done" }],
  ["sheds card", "6♦", { hand: "6♦ K♥", table: "6♣ 7♣", unseen: "7♦", best: "6♦ 7♦ done", other: "done", idea: "shedding" }],
  ["avoids take", "6♣", { hand: "7♣ K♥", table: "6♣", best: "7♣ done", other: "take", idea: "shedding" }],
  ["wins lead", "7♣", { hand: "7♣ K♥", table: "6♣", best: "7♣ done", other: "take", idea: "the lead" }],
];

test.each(CASES)(
  "%s is found with the cards %s, and its sentence is short and names the alternative",
  (kind, cards, position) => {
    const { finding, text } = explain(position);
    expect([finding.kind, finding.cards.join(" ")]).toEqual([kind, cards]);
    expect(text.toLowerCase()).toContain(
      position.other.split(" ")[0].toLowerCase().replace("take", "taking").replace("done", "ending"),
    );
    expect(text).toMatch(/^[a-z][^.]*\.( [A-Z0-9][^.]*\.)?$/);
    expect(text.split(" ").length).toBeLessThanOrEqual(35);
  },
);

test.each(CASES)("%s is not given if the evidence shows no difference", (_kind, _cards, position) => {
  const [firstMove] = position.other.split(" ");
  const round = `${position.best} ${position.other.slice(firstMove.length)}`.replace(/ +/g, " ").trim();
  const [bestMove, ...rest] = round.split(" ");
  const [best, other] = [bestMove, firstMove].map((move) => [move, ...rest, bestMove, firstMove].join(" "));
  expect(explain({ ...position, best, other, idea: undefined }).finding).toBeUndefined();
});

// prettier-ignore
test.each([
  ["a higher trump is not wasted if it is the best move", { hand: "7♠ A♠", table: "6♣", best: "A♠ done", other: "7♠ done", idea: "trumps" }],
  ["shedding is no reason to beat with a trump", { hand: "K♥ A♠", table: "6♣", best: "A♠ done", other: "take", idea: "shedding" }],
  ["shedding is no reason to add an ace", { hand: "A♦ K♥", table: "6♣ A♣", unseen: "7♣", best: "A♦ done", other: "done", idea: "shedding" }],
  ["a lower rank is no reason with a bank of 3", { hand: "6♣ K♥", bankSize: 3, best: "6♣ take", other: "K♥ take", idea: "high cards" }],
  ["five cards are no cheap take", { hand: "8♦ A♠", table: "6♣ 7♣ 6♦ 7♦ 6♥", best: "take", other: "A♠ done", idea: "trumps" }],
  ["a rank is no safer if as many may match it", { hand: "9♥ K♥", table: "6♥", unseen: "9♦ K♦", best: "K♥ done", other: "9♥ 9♦ take" }],
  ["a lead forces no trump if a plain card may beat it", { hand: "6♣ K♦", unseen: "7♣ A♦ 6♠", best: "K♦ 6♠ done", other: "6♣ 7♣ done" }],
])("%s", (_, position) => {
  expect(explain(position).finding).toBeUndefined();
});
