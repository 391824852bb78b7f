// Each example of GUIDE.md is checked against the engine.

import { advise, KozelGame, parseCard } from "../../../src";
import { findWinningMoves } from "../../../src/kozel/engine/solveEndgame";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatGuide } from "../../../src/kozel/text/guide";
import { wrapProse } from "../../../src/util/wrapText";
import { applyMoves, createPosition, formatMoves } from "../../support/cards";

const GUIDE = formatGuide(new CardFormatter());
const findParagraph = (text) => GUIDE.split("\n").find((line) => line.includes(text));
const parseMove = (text) => (/take|done/.test(text) ? text : parseCard(text));

test("it fits one screen with a prompt, has no markup, and is ASCII on request", () => {
  expect(wrapProse(GUIDE).split("\n").length).toBeLessThanOrEqual(23);
  expect(formatGuide(new CardFormatter(true))).toMatch(/^[^*`#\u0080-\uffff]+$/);
});

test.each([
  [
    "trumps",
    "beat with 10♣, not the trump A♦",
    19,
    "6H,take,AC,take,QH,take,AS,take,JC,AC,done,6C,take,7S,take,8C,JD,done,6C",
    "10♣",
    "A♦",
  ],
  ["shedding", "after 7♥/9♥, add 7♠", 5, "JD,take,6S,10S,done,7H,9H", "7♠", "done"],
  [
    "shedding",
    "play 10♥, not 8♥",
    316,
    "JD,take,8D,JD,JC,AC,AD,take,9D,JD,done,8H,take,7D,10D,done,QD,AD,AH,take,7C,JC,done,QD,10S,QH,7S,done,9H,AH,done,7H",
    "10♥",
    "8♥",
  ],
  [
    "high cards",
    "lead 8♥, not J♠",
    7,
    "8C,take,6C,8C,done,6S,8D,8S,6D,done,9C,take,KH,take,7C,9C,7S,9S,9H,JH,done,7H,QH,done,6H,KH,done",
    "8♥",
    "J♠",
  ],
  [
    "pairs",
    "lead a nine, not a lone 8♠",
    610012,
    "8C,10C,8S,9S,9C,KC,KH,take,6C,8C,done,6H,JH,JS,JD,done,KS,take,7C,9C,9D,take,QS,KS,done,7C,AC,7S,QD,done,10H,KH,10S,9D,done",
    "9",
    "8♠",
  ],
  ["the lead", "beat with 8♠, and do not take", 28, "JS,take,7C,KC,7S,10S,done,6S", "8♠", "take"],
  [
    "the face-up trump",
    "after 10♣/Q♠, add 10♠",
    14,
    "6C,7C,7S,8S,done,7H,QH,QC,AC,done,JC,6S,6D,9S,JD,KS,done,6H,KH,done,8C,9C,done,8H,AS,AH,take,9D,QD,9H,AH,done,10C,QS",
    "10♠",
    "done",
  ],
])(
  "the example of %s, '%s', is an error by the review's threshold",
  (idea, example, seed, moves, best, error) => {
    const hint = advise(new KozelGame({ seed, moves: moves.split(",") }), seed, parseMove(error));
    expect([`${hint.best.move}`, hint.why]).toMatchObject([
      expect.stringContaining(best),
      { kind: "better", reason: { idea } },
    ]);
    expect(findParagraph(example).toLowerCase().startsWith(idea)).toBe(true);
  },
);

test.each([
  ["With 6♣ K♦ A♦ against 7♣, lead K♦", "6♣ K♦ A♦", "7♣", "", "K♦"],
  ["With 9♣ and the trump 7♠ against a lead of 6♣ and a hand of 6♦ A♥", "6♣ 6♦ A♥", "9♣ 7♠", "6♣", "9♣ end"],
])("the solver agrees: %s", (text, leader, defender, moves, winningMoves) => {
  expect(GUIDE).toContain(text);
  expect(formatMoves(findWinningMoves(applyMoves(createPosition(leader, defender), moves)))).toBe(
    winningMoves,
  );
});
