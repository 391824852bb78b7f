// Allots the random streams of a game's seed, so that no random choice depends on another.
// Stream 0 shuffles the deck. Changing a stream changes the games that a seed gives.

import { MAX_SEED } from "../../util/Random";

/** Derives the seed of `again`. */
export const NEXT_GAME_STREAM = MAX_SEED >>> 1;
/** Draws the deals in which a puzzle is sought. */
export const PUZZLE_STREAM = NEXT_GAME_STREAM - 1;

/** For choosing the move after `plyCount` plies, so that the choice repeats after an undo or a resume. */
export function getMoveStream(plyCount: number): number {
  return plyCount + 1;
}

/** For estimating and explaining that move. The search's own samples are biased towards the move that they chose. */
export function getExplanationStream(plyCount: number): number {
  return -getMoveStream(plyCount);
}
