import { Card } from "../../../src";

test("the deck has 36 different cards, from six to ace", () => {
  const names = Card.createDeck().map(String);
  expect(new Set(names).size).toBe(36);
  expect([names[0], names[18], names[35]]).toEqual(["6♣", "10♥", "A♠"]);
});

test("cards compare by rank and by suit", () => {
  expect(new Card("10", "♣").compareRank(new Card("9", "♠"))).toBeGreaterThan(0);
  expect(new Card("10", "♣").compareSuit(new Card("9", "♠"))).toBeLessThan(0);
  expect(Card.createDeck().filter((card) => card.equals(new Card("Q", "♦")))).toHaveLength(1);
});

test("rankValue runs from 6 to 14", () => {
  expect(["6", "10", "J", "A"].map((rank) => new Card(rank, "♣").rankValue)).toEqual([6, 10, 11, 14]);
});
