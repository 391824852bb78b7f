// The parts of --puzzle that use the engine. They are loaded on demand.

import { Refusal } from "../../util/errors";
import { createPuzzle, MAX_PUZZLE_CARD_COUNT, refutePuzzleMove } from "../coach/puzzle";
import type { KozelConfig } from "../config";
import { type Move, USER, type View } from "../rules/types";
import { createInitialRecord } from "../setup";
import type { CardFormatter } from "../text/CardFormatter";
import { formatRefutation } from "../text/explanation";

export { puzzleOpponent } from "../coach/puzzle";

/** Adds the deal and the moves of the seed's puzzle, unless `config` already has them. */
export function resolvePuzzle(config: KozelConfig): KozelConfig {
  const { seed, deck, first, moves = [], puzzleStart } = config;
  if (puzzleStart === undefined) {
    const record = createPuzzle(seed);
    const first = record.getPreviousRecords()[0].currentSeat === USER ? "you" : "computer";
    return { ...config, deck: record.deck, first, moves: record.moves, puzzleStart: record.moves.length };
  }
  const record = createInitialRecord({ seed, deck, first, moves: moves.slice(0, puzzleStart) });
  const { bankSize, hand, opponentSize, table } = record.getView();
  const isSmallEndgame = bankSize === 0 && hand.length + opponentSize + table.length <= MAX_PUZZLE_CARD_COUNT;
  if (puzzleStart <= moves.length && isSmallEndgame && record.currentSeat === USER) return config;
  throw new Refusal(`--start must be your move, with no bank and at most ${MAX_PUZZLE_CARD_COUNT} cards`);
}

/** Returns the line that follows `move` if it gives up the forced win. */
export function formatPuzzleFeedback(view: View, move: Move, formatter: CardFormatter): string | undefined {
  const line = refutePuzzleMove(view, move);
  const refutation = line && formatRefutation(move, line, { view, formatter });
  return refutation && `That loses: ${refutation}. Type undo to try again.`;
}
