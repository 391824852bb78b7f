// The assignment's simple strategy.

import { END_ROUND, type MoveId, type Position, TRUMPS } from "./Position";

/**
 * Selects the lowest legal card, but adds a trump to a round only once the bank is empty. The simple level
 * plays this policy, and the engine uses it as an opponent model.
 */
export function selectSimpleMove(position: Position): MoveId {
  const lowestMove = position.generateMoves().getLowest();
  const isAdding = position.currentSeat === position.leader && !position.table.isEmpty();
  return isAdding && position.bankSize > 0 && TRUMPS.has(lowestMove) ? END_ROUND : lowestMove;
}
