// The parts of --puzzle that use the engine. They are loaded on demand.

import { Refusal } from "../../util/errors";
import { createPuzzle, isPuzzleSized, judgePuzzleMove, MAX_PUZZLE_CARD_COUNT } from "../coach/puzzle";
import { dealConfig, extractOptions, type KozelConfig } from "../config";
import type { KozelGame } from "../KozelGame";
import type { GameRecord } from "../rules/GameRecord";
import { reconstructState } from "../rules/InformationState";
import { type Move, USER } from "../rules/types";
import { replayMoves } from "../setup";
import { formatRefutation } from "../text/movePhrases";

export { puzzleOpponent } from "../coach/puzzle";

/** Adds the deal and the moves of the seed's puzzle, unless `config` already has them. */
export function resolvePuzzle(config: KozelConfig): KozelConfig {
  const { seed, moves = [], puzzleStart } = config;
  if (puzzleStart === undefined) {
    const record = createPuzzle(seed);
    return { ...config, ...extractOptions(record), puzzleStart: record.moves.length };
  }
  const record = replayMoves(dealConfig(config), moves.slice(0, puzzleStart));
  const isUserToMove = record.winner === undefined && record.currentSeat === USER;
  if (
    puzzleStart <= moves.length &&
    isUserToMove &&
    isPuzzleSized(reconstructState(record.getView()).position)
  )
    return config;
  throw new Refusal(`--start must be your move, with no bank and at most ${MAX_PUZZLE_CARD_COUNT} cards`);
}

/** Judges `move` in `record`. It has `feedback` if it solves the puzzle or gives up the forced win. */
export function reviewPuzzleMove(
  { puzzleStart, formatter }: KozelGame,
  record: GameRecord,
  move: Move,
): { isWinning: boolean; feedback?: string } {
  const view = record.getView();
  const result = judgePuzzleMove(view, move);
  if (result === "wins") {
    const isFirstMove = record.moves.length === puzzleStart;
    return {
      isWinning: true,
      feedback: isFirstMove ? "Correct: that wins by force. Now finish the game." : undefined,
    };
  }
  const refutation = result && formatRefutation(move, result, { view, formatter });
  return { isWinning: false, feedback: refutation && `That loses: ${refutation}. Type undo to try again.` };
}
