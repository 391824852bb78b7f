// Puzzles: endgames from the network's self-play in which exactly one move wins.

import { Bag } from "../../containers/Bag";
import { MAX_SEED, Random } from "../../util/Random";
import { findPerfectVariation, findWinningMoves } from "../engine/solveEndgame";
import { evaluateMoves } from "../engine/staticEvaluation";
import { Card } from "../rules/Card";
import { CardCodec } from "../rules/CardCodec";
import { GameRecord } from "../rules/GameRecord";
import { createStrategy, reconstructState } from "../rules/InformationState";
import { Position } from "../rules/Position";
import { PUZZLE_STREAM } from "../rules/randomStreams";
import { type Move, type Strategy, USER, type VariationPly, type View } from "../rules/types";

/** In cards. Each move of such an endgame is solved with no node budget. */
export const MAX_PUZZLE_CARD_COUNT = 12;
const MIN_MOVE_COUNT = 3;
/** In plies: a shorter win is too easy. */
const MIN_SOLUTION_LENGTH = 5;

export function isPuzzleSized(position: Position): boolean {
  return position.bankSize === 0 && position.isSmallEndgame(MAX_PUZZLE_CARD_COUNT);
}

function isPuzzle(position: Position): boolean {
  const moves = position.generateMoves();
  if (!isPuzzleSized(position) || moves.size < MIN_MOVE_COUNT) return false;
  const winningMoves = findWinningMoves(position);
  if (winningMoves.size !== 1 || winningMoves.has(moves.getLowest())) return false;
  return findPerfectVariation(position).length >= MIN_SOLUTION_LENGTH;
}

/** Returns a game up to the puzzle of `seed`, with the user to move. */
export function createPuzzle(seed: number): GameRecord {
  const random = new Random(seed, PUZZLE_STREAM);
  for (;;) {
    const deck = new Bag(Card.createDeck(), new Random(random.nextInt(MAX_SEED + 1))).drawAll();
    const codec = CardCodec.forTrump(deck[deck.length - 1]);
    const position = Position.deal(deck.map((card) => codec.encodeMove(card)));
    let record = GameRecord.deal(deck);
    while (position.winner === undefined && !isPuzzle(position)) {
      const [{ move }] = evaluateMoves(position);
      record = record.withMove(codec.decodeMove(move, position));
      position.applyMove(move);
    }
    if (record.winner === undefined) return record.currentSeat === USER ? record : record.withSeatsSwapped();
  }
}

/** Wins if it can, and otherwise defends as long as it can. */
export const puzzleOpponent: Strategy = createStrategy(({ position }) => findPerfectVariation(position)[0]);

/** Returns "wins", the computer's win if `move` gives up a forced win, or undefined if the position was lost. */
export function judgePuzzleMove(view: View, move: Move): "wins" | VariationPly[] | undefined {
  const { position } = reconstructState(view);
  const codec = CardCodec.forTrump(view.trumpCard);
  const winningMoves = findWinningMoves(position);
  if (winningMoves.isEmpty()) return undefined;
  if (winningMoves.has(codec.encodeMove(move))) return "wins";
  const child = position.withMove(codec.encodeMove(move));
  return codec.decodeVariation(findPerfectVariation(child), child);
}
