// The hand-size cap on voluntary takes, which the levels keep to unless an opponent hoards. Repeated takes can
// raise the win rate, but they make games long and dull.

import { type CardSet, LOWEST_TRUMP, NO_CARD } from "../../rules/CardSet";
import type { InformationState } from "../../rules/InformationState";
import { END_ROUND, type Position } from "../../rules/Position";
import { HAND_SIZE_CAP } from "../searchParams";

function countCardsAfterTake({ hands, currentSeat, table }: Position): number {
  return hands[currentSeat].size + table.size;
}

/** Whether a take would exceed the cap, for a defender who could beat with one of `cards`. */
function exceedsCap(position: Position, cards: CardSet): boolean {
  const lowestBeat = cards.intersection(position.getPlayableMask()).getLowest();
  if (position.openLead === NO_CARD || lowestBeat === NO_CARD) return false;
  const maxSize = lowestBeat < LOWEST_TRUMP ? HAND_SIZE_CAP.withPlainBeat : HAND_SIZE_CAP.withTrumpBeat;
  return countCardsAfterTake(position) > maxSize;
}

/** Returns the legal moves, without a voluntary take that would exceed the cap. */
export function generateCappedMoves(position: Position): CardSet {
  const moves = position.generateMoves();
  if (exceedsCap(position, position.hands[position.currentSeat])) moves.remove(END_ROUND);
  return moves;
}

/** Whether the opponent has taken its way past the cap to a hoard, when it was known to hold a beat. */
export function hasOpponentHoarded(state: InformationState): boolean {
  return state.history.some(
    ({ position, move }) =>
      move === END_ROUND &&
      position.currentSeat !== state.position.currentSeat &&
      countCardsAfterTake(position) >= HAND_SIZE_CAP.minHoardSize &&
      exceedsCap(position, position.getKnownCards(position.currentSeat)),
  );
}
