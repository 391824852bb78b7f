import { describeEvent, parseCard } from "../../../src";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatHistory } from "../../../src/kozel/text/events";
import { parseCards } from "../../support/cards";

test.each([
  [0, "1. Your lead: you resigned, the computer won"],
  [1, "1. Computer's lead: the computer resigned, you won"],
])("the history of a resignation by seat %i before any card", (seat, expected) => {
  const events = [
    { kind: "round", seat, round: 1 },
    { kind: "resign", seat },
    { kind: "win", seat: 1 - seat },
  ];
  expect(formatHistory(events, new CardFormatter())).toBe(expected);
});

test("the history says when the computer took", () => {
  const events = [
    { kind: "lead", seat: 0, card: parseCard("6c") },
    { kind: "take", seat: 1 },
  ];
  expect(formatHistory(events, new CardFormatter())).toBe("6♣, the computer took");
});

test("a win lists the computer's last cards by suit and then by rank", () => {
  expect(describeEvent({ kind: "win", seat: 0, loserHand: parseCards("6♦ A♣ 7♣") })).toMatch(
    /It still holds 7♣ A♣ 6♦$/,
  );
});
