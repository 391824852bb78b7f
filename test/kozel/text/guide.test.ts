// Each position and figure of GUIDE.md is checked against the engine.

import { advise, KozelGame, parseCard } from "../../../src";
import WEIGHTS from "../../../src/kozel/coach/ideaWeights.json";
import { findWinningMoves } from "../../../src/kozel/engine/solveEndgame";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatGuide } from "../../../src/kozel/text/guide";
import { wrapProse } from "../../../src/util/wrapText";
import { applyMoves, createPosition, formatMoves } from "../../support/cards";

const GUIDE = formatGuide(new CardFormatter());
const findParagraph = (text) => GUIDE.split("\n").find((line) => line.includes(text));
const parseMove = (text) => (/take|done/.test(text) ? text : parseCard(text));

test("it fits two screens with the table, has no markup, and is ASCII on request", () => {
  expect(wrapProse(GUIDE).split("\n").length).toBeLessThanOrEqual(2 * 24 - 6);
  expect(formatGuide(new CardFormatter(true))).toMatch(/^[^*`#\u0080-\uffff]+$/);
});

test.each([
  ["A trump ten", { trump: 1, "trump rank": 4 }],
  ["A plain ten", { "plain card shed": -1 }],
  ["Ace, not ten", { "plain rank": 4 }],
  ["A pair", { pair: 1 }],
  ["The lead  ", { lead: 1 }],
  ["Face-up ten", { "face-up trump": 1, "face-up trump rank": 4 }],
])("the row '%s' has the fitted worths", (label, terms) => {
  const worths = [0, 1, 2, 3].map((stage) =>
    Object.entries(terms).reduce((sum, [name, count]) => sum + count * WEIGHTS[name][stage], 0),
  );
  expect(findParagraph(label).match(/-?\d+/g).map(Number)).toEqual(worths.map(Math.round));
});

test.each([
  ["trumps", 19, "6H", "take", "A♦"],
  ["shedding", 11, "10D,QD", "Q♣", "done"],
  ["high cards", 92, "AC,7H", "7♠", "A♦"],
  [
    "pairs",
    84,
    "7C,8C,7S,KH,KD,AD,done,6S,9S,6D,8D,done,9C,AC,done,7D,10D,done,10S,AS,done,JD,6H,JC,KC,done,6C,10C,done",
    "9♦",
    "Q♣",
  ],
  ["the lead", 49, "6D", "8♦", "take"],
  [
    "the face-up trump",
    14,
    "6C,7C,7S,8S,done,7H,QH,QC,AC,done,JC,6S,6D,9S,JD,KS,done,6H,KH,done,8C,9C,done,8H,AS,AH,take,9D,QD,9H,AH,done,10C,QS",
    "10♠",
    "done",
  ],
])("the coach agrees with the position for %s", (idea, seed, moves, best, rival) => {
  const game = new KozelGame({ seed, moves: moves.split(",") });
  expect(advise(game, seed, parseMove(rival))).toMatchObject({
    best: { move: parseMove(best) },
    why: { kind: "better", idea },
  });
  const { table, trumpCard } = game.getView();
  for (const text of [table.join("/"), trumpCard.suit, ` ${best}`])
    expect(findParagraph(`${game.getHand()}`)).toContain(text);
});

test.each([
  ["With 6♣ A♦ against 7♣, lead A♦", "6♣ A♦", "7♣", "", "A♦"],
  ["With 7♣ A♣ against 8♦ 7♠, lead A♣", "7♣ A♣", "8♦ 7♠", "", "A♣"],
  ["With 8♣ Q♣ against a lead of 6♣ and a hand of 8♠, beat with Q♣", "6♣ 8♠", "8♣ Q♣", "6♣", "Q♣"],
  [
    "With 9♣ 7♠ against a lead of 6♣ and a hand of 6♦ A♥, do not spend 7♠",
    "6♣ 6♦ A♥",
    "9♣ 7♠",
    "6♣",
    "9♣ end",
  ],
])("the solver agrees: %s", (text, leader, defender, moves, winningMoves) => {
  expect(GUIDE).toContain(text);
  expect(formatMoves(findWinningMoves(applyMoves(createPosition(leader, defender), moves)))).toBe(
    winningMoves,
  );
});
