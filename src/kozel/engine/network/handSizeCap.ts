// Forward pruning of takes. Repeated takes can raise the win rate, but they make games long and dull.

import { type CardSet, LOWEST_TRUMP, NO_CARD } from "../../rules/CardSet";
import { END_ROUND, type Position } from "../../rules/Position";

/** In cards: the largest hand after a voluntary take, by the cheapest card that would beat the lead. */
const MAX_HAND_WITH_PLAIN_BEAT = 9;
const MAX_HAND_WITH_TRUMP_BEAT = 14;

/** Returns the legal moves, without a voluntary take that would exceed the cap. */
export function generateCappedMoves(position: Position): CardSet {
  const moves = position.generateMoves();
  if (position.openLead === NO_CARD || moves.getLowest() === END_ROUND) return moves;
  const maxSize = moves.getLowest() < LOWEST_TRUMP ? MAX_HAND_WITH_PLAIN_BEAT : MAX_HAND_WITH_TRUMP_BEAT;
  if (position.hands[position.currentSeat].size + position.table.size > maxSize) moves.remove(END_ROUND);
  return moves;
}
