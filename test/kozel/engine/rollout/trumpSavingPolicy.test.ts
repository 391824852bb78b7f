import { selectTrumpSavingMove } from "../../../../src/kozel/engine/rollout/trumpSavingPolicy";
import { applyMoves, createPosition, formatMoves } from "../../../support/cards";

test.each([
  ["6♣", 1, "7♣"],
  ["A♦", 1, "end"],
  ["A♦", 2, "7♠"],
])(
  "against %s with a bank of 2, saving trumps down to a bank of %i, it plays %s",
  (lead, bankSize, expected) => {
    const position = applyMoves(createPosition("6♣ A♦", "7♣ 7♠", "8♣ 8♠"), lead);
    expect(formatMoves([selectTrumpSavingMove(position, bankSize)])).toBe(expected);
  },
);

test("it leads a trump if it holds nothing else", () => {
  expect(formatMoves([selectTrumpSavingMove(createPosition("7♠", "6♣", "8♣ 8♠"), 0)])).toBe("7♠");
});
