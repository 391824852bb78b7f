import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { parseCards } from "../../support/cards";

test("suits are symbols by default, and letters in ASCII", () => {
  const cards = parseCards("6♣ 10♦ Q♥ A♠");
  expect(new CardFormatter().formatCardList("Hand:", cards)).toBe("Hand: 6♣ 10♦ Q♥ A♠");
  expect([...cards, "take"].map((move) => new CardFormatter(true).formatMove(move))).toEqual([
    "6C",
    "10D",
    "QH",
    "AS",
    "take",
  ]);
});

test("in colour, red suits are red and trumps are bold and underlined", () => {
  expect(new CardFormatter(false, "♠").formatCards(parseCards("6♣ 6♦ 6♠"))).toEqual([
    "6♣",
    "\x1b[31m6♦\x1b[39m",
    "\x1b[1m\x1b[4m6♠\x1b[24m\x1b[22m",
  ]);
});
