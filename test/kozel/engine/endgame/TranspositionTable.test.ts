import { TranspositionTable } from "../../../../src/kozel/engine/endgame/TranspositionTable";
import { createPosition } from "../../../support/cards";

const POSITION = createPosition("6♣ 7♠", "8♦ 9♠");

test.each([
  [-999, 999, -1],
  [-998, -990, 36],
  [991, 991, 0],
])("probe returns the stored bounds %i and %i, and the move %i", (lowerBound, upperBound, bestMove) => {
  const table = new TranspositionTable(4);
  expect(table.probe(POSITION)).toBeUndefined();
  table.store(POSITION, lowerBound, upperBound, bestMove);
  expect(table.probe(POSITION)).toEqual({ lowerBound, upperBound, bestMove });
});

test.each([
  ["the leader's plain cards", createPosition("7♣ 7♠", "8♦ 9♠")],
  ["the leader's trumps", createPosition("6♣ 8♠", "8♦ 9♠")],
  ["the defender's plain cards", createPosition("6♣ 7♠", "9♦ 9♠")],
  ["the defender's trumps", createPosition("6♣ 7♠", "8♦ 6♠")],
  ["the bank", createPosition("6♣ 7♠", "8♦ 9♠", "A♠")],
  ["the leader's seat", Object.assign(createPosition("8♦ 9♠", "6♣ 7♠"), { leader: 1, currentSeat: 1 })],
])("a position that differs in %s is a miss", (_, other) => {
  const table = new TranspositionTable(1);
  table.store(POSITION, 1, 2, 3);
  expect(table.probe(other)).toBeUndefined();
});
