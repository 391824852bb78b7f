import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatExplanation } from "../../../src/kozel/text/explanation";
import { formatGerund, formatInstruction } from "../../../src/kozel/text/movePhrases";
import { parseGameCards, parseGameMove } from "../../support/cards";

const createContext = (table, fields = {}) => ({
  view: { table: parseGameCards(table), legal: [], ...fields },
  formatter: new CardFormatter(),
});
const createLine = (moves) =>
  moves.split(" ").map((move) => ({ move: parseGameMove(move), forced: move === "take" }));
const [best, rival] = parseGameCards("6♣ 7♣");
const reason = { text: "you need it. It may." };

test.each([
  [{ kind: "better", rival, reason }, "you need it. It may."],
  [{ kind: "better", rival }, "there is no simple reason against leading 7♣."],
  [{ kind: "as good", rival }, "leading 7♣ is about as good."],
  [{ kind: "unclear", rival }, "it is unclear whether leading 7♣ is worse, as the gap may be noise."],
  [{ kind: "also wins", rival, reason }, "leading 7♣ wins by force too. You need it."],
  [{ kind: "unproved", rival }, "it is unclear whether leading 7♣ wins too."],
  [
    { kind: "refuted", rival, line: createLine("8♣"), reason },
    "leading 7♣ loses: the computer beats with 8♣ and it wins. You need it.",
  ],
  [
    { kind: "refuted", rival, line: createLine("8♣ done 9♦ take 10♦ take J♦") },
    "leading 7♣ loses: the computer beats with 8♣, you end the round, it leads 9♦, you have to take, it leads 10♦ and it can no longer be stopped.",
  ],
  [
    { kind: "lost", slips: [], line: createLine("8♣") },
    "every move loses to perfect play: after leading 6♣, the computer beats with 8♣ and it wins.",
  ],
  [
    { kind: "lost", slips: [parseGameMove("8♣"), "take"] },
    "every move loses to perfect play, but after leading 6♣ you can win if the computer beats with 8♣ or takes.",
  ],
])("the text of %j", (why, expected) => {
  expect(formatExplanation(why, best, createContext(""))).toBe(expected);
});

test.each([
  ["", { legal: [best] }, "it is your only card."],
  ["A♦", { leading: false }, "none of your cards beats A♦."],
  ["6♦ A♦", { leading: true, opponentSize: 0 }, "no lead may be added against an empty hand."],
  ["6♦ A♦", { leading: true, opponentSize: 1 }, "you hold no rank that is on the table."],
])("the only move with the table %j and %j", (table, fields, expected) => {
  expect(formatExplanation({ kind: "only move" }, best, createContext(table, fields))).toBe(expected);
});

test.each([
  ["6♦ 7♦", "7♣", "lead 7♣", "leading 7♣"],
  ["6♣", "7♣", "beat 6♣ with 7♣", "beating with 7♣"],
  ["6♣", "take", "take", "taking"],
  ["6♦ 7♦", "done", "end the round", "ending the round"],
])("with the table %s, %s has one verb", (table, move, instruction, gerund) => {
  expect(
    [formatInstruction, formatGerund].map((format) => format(parseGameMove(move), createContext(table))),
  ).toEqual([instruction, gerund]);
});
