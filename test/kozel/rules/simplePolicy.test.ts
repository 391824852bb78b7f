import { selectSimpleMove } from "../../../src/kozel/rules/simplePolicy";
import { applyMoves, formatMoves, createPosition } from "../../support/cards";

test.each([
  ["opens with a plain card before any trump", createPosition("6♠ A♥", "7♣"), "A♥"],
  ["breaks a tie in rank by suit", createPosition("7♥ 7♦ 8♣", "7♣"), "7♦"],
  ["beats with its lowest valid card", applyMoves(createPosition("8♣ 6♦", "7♣ A♣ J♣ 6♠"), "8♣"), "J♣"],
  ["beats with a trump instead of taking", applyMoves(createPosition("8♣ 6♦", "7♣ A♠"), "8♣"), "A♠"],
  ["takes when it cannot beat", applyMoves(createPosition("8♣ 6♦", "7♣ A♥"), "8♣"), "end"],
  ["adds its lowest matching card", applyMoves(createPosition("6♣ 9♦ 6♥", "9♣ 7♦"), "6♣ 9♣"), "6♥"],
  ["keeps a trump while there is a bank", applyMoves(createPosition("6♣ 6♠", "9♣ 7♦", "A♠"), "6♣ 9♣"), "end"],
  ["adds a trump once the bank is empty", applyMoves(createPosition("6♣ 6♠ A♦", "9♣ 7♦"), "6♣ 9♣"), "6♠"],
])("the simple computer %s", (_, game, move) => {
  expect(formatMoves([selectSimpleMove(game)])).toBe(move);
});
