// The parts of --puzzle that use the engine. They are loaded on demand.

import { Refusal } from "../../util/errors";
import { createPuzzle, isPuzzleSized, judgePuzzleMove, MAX_PUZZLE_CARD_COUNT } from "../coach/puzzle";
import { type KozelConfig, replayConfig } from "../config";
import type { KozelGame } from "../KozelGame";
import type { GameRecord } from "../rules/GameRecord";
import { reconstructState } from "../rules/InformationState";
import { type Move, USER } from "../rules/types";
import { formatRefutation } from "../text/movePhrases";

export { puzzleOpponent } from "../coach/puzzle";

/** Adds the deal and the moves of the seed's puzzle, unless `config` already has them. */
export function resolvePuzzle(config: KozelConfig): KozelConfig {
  const { seed, moves = [], puzzleStart } = config;
  if (puzzleStart === undefined) {
    const record = createPuzzle(seed);
    const first = record.firstLeader === USER ? "you" : "computer";
    return { ...config, deck: record.deck, first, moves: record.moves, puzzleStart: record.moves.length };
  }
  const record = replayConfig(config, moves.slice(0, puzzleStart));
  const isUserToMove = record.winner === undefined && record.currentSeat === USER;
  if (
    puzzleStart <= moves.length &&
    isUserToMove &&
    isPuzzleSized(reconstructState(record.getView()).position)
  )
    return config;
  throw new Refusal(`--start must be your move, with no bank and at most ${MAX_PUZZLE_CARD_COUNT} cards`);
}

/** Returns the line that follows `move` in `record`, if it solves the puzzle or gives up the forced win. */
export function formatPuzzleFeedback(
  { puzzleStart, formatter }: KozelGame,
  record: GameRecord,
  move: Move,
): string | undefined {
  const view = record.getView();
  const result = judgePuzzleMove(view, move);
  if (result === "wins")
    return record.moves.length === puzzleStart
      ? "Correct: that wins by force. Now finish the game."
      : undefined;
  return (
    result && `That loses: ${formatRefutation(move, result, { view, formatter })}. Type undo to try again.`
  );
}
