import { stripVTControlCharacters } from "node:util";
import { KozelGame } from "../../../src";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatCardLocations } from "../../../src/kozel/text/table";
import { createDeck } from "../../support/cards";

const DECK = createDeck("6♣ 6♦ 10♠ K♠ 8♣ 7♥", "9♣ J♣ 7♠ 10♥ Q♥ A♣", "A♥", "K♦ Q♦ 8♦");

test("seen gives each card's location, as far as the user could know it", () => {
  const game = new KozelGame({ deck: DECK, moves: "6c 9c 6d take 8c 9c done 7s".split(" ") });
  expect(formatCardLocations(game.getView(), new CardFormatter()).split("\n").slice(0, 5)).toEqual([
    "   6     7     8     9     10    J     Q     K     A",
    "♣  comp  .     gone  gone  .     .     .     .     .",
    "♦  comp  .     you   .     .     .     you   you   .",
    "♥  .     you   .     .     .     .     .     .     bank",
    "♠  .     table .     .     you   .     .     you   .",
  ]);
});

test("trumps come last in both orders, and in the cards offered", () => {
  const game = new KozelGame({ deck: DECK, first: "computer" });
  expect([`${game.getHand()}`, game.formatPrompt()]).toEqual([
    "6♣ 8♣ 6♦ 10♠ K♠ 7♥",
    "Beat it with 10♠ K♠ 7♥, or press Enter to take: ",
  ]);
  game.sortHand();
  expect(`${game.getHand()}`).toBe("6♣ 6♦ 8♣ 10♠ K♠ 7♥");
});

test("a long hand wraps at the same cards in colour", () => {
  const [plain, coloured] = [false, true].map((colour) => {
    const game = new KozelGame({ seed: 2, first: "computer", colour });
    while (game.bankSize > 0) game.endRound();
    return game.drawTable();
  });
  expect([coloured === plain, stripVTControlCharacters(coloured)]).toEqual([false, plain]);
  expect(plain).toMatch(/^ {2}\w/m);
});

test.each([
  [56, "♣  yo .  yo .  .  .  .  .  .", /^yo: yours/],
  [57, "♣  you   .     you   .     .     .     .     .     .", /^comp: /],
])("at %i columns, the grid of seen and its legend agree on the labels", (columns, row, legend) => {
  const lines = formatCardLocations(
    new KozelGame({ deck: DECK }).getView(),
    new CardFormatter(),
    columns,
  ).split("\n");
  expect([lines[1], lines[5]]).toEqual([row, expect.stringMatching(legend)]);
});
