import { KozelGameCard, parseCard } from "../../../src";

const parseWithHeartsTrump = (text) => new KozelGameCard(parseCard(text).rank, parseCard(text).suit, "♥");

test.each([
  ["7♣", "6♣", true],
  ["10♣", "9♣", true],
  ["K♣", "A♣", false],
  ["A♦", "6♣", false],
  ["6♥", "A♣", true],
  ["A♣", "6♥", false],
  ["7♥", "6♥", true],
  ["6♥", "7♥", false],
  ["6♥", "6♥", false],
])("with hearts trump, %s beats %s: %p", (card, lead, beats) => {
  expect(parseWithHeartsTrump(card).beats(parseWithHeartsTrump(lead))).toBe(beats);
});

test("lowest first is plain cards before trumps, then rank, then suit", () => {
  const cards = KozelGameCard.createSortedDeck("♦");
  expect(cards.join(" ")).toMatch(/^6♣ 6♥ 6♠ 7♣ .* A♠ 6♦ 7♦ .* A♦$/);
  expect(cards.filter((card) => card.isTrump())).toEqual(cards.slice(27));
});
