// The policy of the opponent type that saves its trumps.

import { END_ROUND, type MoveId, type Position, TRUMPS } from "../../rules/Position";
import { selectSimpleMove } from "../../rules/simplePolicy";

/** Follows the simple policy, but takes instead of beating with a trump while the bank has over `bankSize` cards. */
export function selectTrumpSavingMove(position: Position, bankSize: number): MoveId {
  const move = selectSimpleMove(position);
  return TRUMPS.has(move) && position.bankSize > bankSize && !position.table.isEmpty() ? END_ROUND : move;
}
