import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { describeKeptCard } from "../../../src/kozel/text/keptCard";
import { parseGameCards, parseGameMove } from "../../support/cards";

test.each([
  ["6♣", "take", "", undefined],
  ["take", "7♠", "", "the trump 7♠"],
  ["7♠", "9♠", "", "the trump 9♠, the higher card"],
  ["6♣", "10♥", "", "10♥, the higher card"],
  ["10♦", "10♥", "", undefined],
  ["take", "K♣", "", "the high card K♣"],
  ["7♠", "K♣", "", "the high card K♣"],
  ["take", "10♥", "", "10♥, which can be led in one round with 10♦"],
  ["K♣", "6♣", "", undefined],
  ["7♠", "K♣", "Q♣", "K♣, your only ♣ that beats the computer's Q♣"],
  ["7♠", "K♣", "A♣ Q♦", "the high card K♣"],
  ["7♠", "9♠", "6♠ 6♥", "the trump 9♠, the higher card"],
])("playing %s instead of %s, with '%s' known, keeps %p", (best, rival, known, expected) => {
  const view = { hand: parseGameCards("6♣ K♣ 10♦ 10♥ 7♠ 9♠"), opponentKnown: parseGameCards(known) };
  expect(
    describeKeptCard(parseGameMove(best), parseGameMove(rival), { view, formatter: new CardFormatter() }),
  ).toBe(expected);
});
