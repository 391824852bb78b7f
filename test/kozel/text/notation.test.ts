import fc from "fast-check";
import { Card, parseCard, Refusal } from "../../../src";
import { parseMove } from "../../../src/kozel/text/notation";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { parseCards } from "../../support/cards";

const toAscii = (text) => text.replace(/[♣♦♥♠]/, (suit) => "CDHS"["♣♦♥♠".indexOf(suit)]);

test.each(["10h", "H10", "10♥", "10♥️", "10❤️", "th", "10 h", "010h", "10 of hearts", "Ten of Hearts"])(
  "parses %s",
  (text) => expect(String(parseCard(text))).toBe("10♥"),
);

test("parses every card as it is printed, either way round", () => {
  for (const card of Card.createDeck()) {
    const forms = [String(card), toAscii(String(card)), toAscii(card.suit) + card.rank];
    expect(forms.map(parseCard)).toEqual([card, card, card]);
  }
});

test.each([
  ["5h", "is not in the deck"],
  ["two of clubs", "is not in the deck"],
  ["11s", "is not in the deck"],
  ["10", "has no suit"],
  ["10x", "is not a card"],
  ["6c 7c", "is not a card"],
])("refuses %s", (text, cause) => {
  expect(() => parseCard(text)).toThrow(cause);
});

test("a short line is a card only if it is a rank and a suit", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."567qkachs♥ x\x1b"), maxLength: 3 }), (text) => {
      const letters = text.replaceAll(" ", "").replace("♥", "h").toUpperCase();
      const expectedCard = Card.createDeck().find((card) =>
        [card.rank + card.suit, card.suit + card.rank].map(toAscii).includes(letters),
      );
      if (expectedCard) expect(parseCard(text)).toEqual(expectedCard);
      else expect(() => parseCard(text)).toThrow(Refusal);
    }),
  );
});

test("a rank alone is enough when just one legal card has it", () => {
  const parseInput = (text) => String(parseMove(text, parseCards("9♣ 10♦ 10♠ Q♥"), new CardFormatter()));
  expect(["9", "Nine", "queen", " TAKE "].map(parseInput)).toEqual(["9♣", "9♣", "Q♥", "take"]);
  expect(() => parseInput("t")).toThrow("could be 10♦ or 10♠");
  expect(() => parseInput("8")).toThrow("no card of rank 8");
  expect(() => parseInput("q")).toThrow("a queen or quit");
});

test.each(["7d 10d", "7d,10d", "7d10d", "7♦ and 10♦", "d7 d10 qh", "seven of clubs, 7h"])(
  "%s is refused as several cards",
  (text) => {
    expect(() => parseMove(text, parseCards("7♦ 10♦"), new CardFormatter())).toThrow("one at a time");
  },
);

test("a six with no suit is named as such", () => {
  expect(() => parseCard("6")).toThrow("has no suit");
});
