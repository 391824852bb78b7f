import { formatCardReason } from "../../../src/kozel/text/cardReasons";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { parseGameCards, parseGameMove } from "../../support/cards";

test.each([
  [
    "unbeatable",
    "A♦",
    "",
    "A♦",
    "6♣",
    "the computer cannot beat A♦, so leading A♦ makes it take and keeps you the lead",
  ],
  [
    "can follow",
    "7♠ 7♣ 7♦",
    "",
    "A♦",
    "6♣",
    "if the computer beats A♦ with 7♠, you can add 7♣ and 7♦ before it gets to lead",
  ],
  ["forces out", "7♠", "", "A♦", "6♣", "A♦ makes the computer give up the trump 7♠, or take"],
  ["needed", "A♦ 8♦", "", "6♣", "A♦", "you need A♦ later, to beat 8♦"],
  [
    "discards",
    "7♠",
    "6♦ 7♠",
    "done",
    "6♣",
    "ending the round discards 7♠, which adding 6♣ lets the computer pick up",
  ],
  ["lets shed", "7♣", "6♦ 7♠", "done", "6♣", "adding 6♣ lets the computer get rid of 7♣ too"],
  ["lets shed", "7♣", "", "A♦", "6♣", "leading 6♣ lets the computer get rid of 7♣, which cannot beat A♦"],
  ["sheds", "6♣", "6♦ 7♠", "6♣", "done", "play 6♣ now, so that you are not left with it at the end"],
  ["wins the lead", "A♦", "6♦", "A♦", "take", "beating with A♦ stops the attack and wins you the lead"],
  [
    "beats out",
    "7♣ A♦",
    "",
    "6♣",
    "A♦",
    "in the win, you have an answer to each of its last leads, and go out by beating with 7♣ and A♦",
  ],
])("%s with %s, after '%s': %s against %s", (kind, cards, table, better, rival, expected) => {
  const view = { hand: parseGameCards("6♣ 7♣ 7♦ A♦"), table: parseGameCards(table) };
  const context = { view, formatter: new CardFormatter() };
  expect(
    formatCardReason(
      { kind, cards: parseGameCards(cards) },
      parseGameMove(better),
      parseGameMove(rival),
      context,
    ),
  ).toBe(expected);
});

test("a last card goes out", () => {
  const cards = parseGameCards("A♦");
  const context = { view: { hand: cards, table: parseGameCards("6♦") }, formatter: new CardFormatter() };
  expect(formatCardReason({ kind: "sheds", cards }, cards[0], "take", context)).toBe(
    "A♦ is your last card, so play it and go out",
  );
});
