import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatHistory } from "../../../src/kozel/text/history";
import { createRecord } from "../../support/records";

const formatter = new CardFormatter();
const RECORD = createRecord(313, "6C,take,7S,9S,done,6H");

test("during a game it has one line for each round, and no hidden card", () => {
  expect(formatHistory(RECORD, [], formatter)).toBe(`1. Your lead: 6♣, the computer took
2. Your lead: 7♠/9♠, discarded
3. Computer's lead: 6♥`);
});

test("at a finish, each round has both hands at its start", () => {
  expect(formatHistory(createRecord(313, "6C,take").withResignation(), [], formatter)).toBe(
    `1. Your lead: 6♣, the computer took
   you: 6♣ 10♣ Q♣ 7♠ J♠ Q♦; computer: A♣ 6♥ 9♥ 9♠ Q♠ A♠
2. Your lead: you resigned, the computer won
   you: 10♣ Q♣ K♣ 7♠ J♠ Q♦; computer: 6♣ A♣ 6♥ 9♥ 9♠ Q♠ A♠`,
  );
});

test("several lines each say where they branch, how far they go, their result and which is current", () => {
  const records = [
    RECORD,
    createRecord(313, "6C,take,JS,QS,QC,AC"),
    createRecord(313, "6C,take").withResignation(),
    undefined,
  ];
  const lines = records.map((record, index) => ({ record, isCurrent: index === 1 }));
  expect(formatHistory(RECORD, lines, formatter).split("\n").slice(3)).toEqual([
    "Line 1: from the deal to round 3, unfinished",
    "Line 2: from J♠ in round 2 to round 2, unfinished (current)",
    "Line 3: from resign in round 2 to round 2, lost",
    "Line 4: it cannot be read",
  ]);
});
