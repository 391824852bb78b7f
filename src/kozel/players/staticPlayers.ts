// The middle levels: the expert's value network without rollouts, and a solver for the last few cards only.

import { Random } from "../../util/Random";
import { findWinningMoves } from "../engine/solveEndgame";
import { evaluateMoves } from "../engine/staticEvaluation";
import { LOWEST_TRUMP } from "../rules/CardSet";
import type { InformationState } from "../rules/InformationState";
import type { MoveId, Position } from "../rules/Position";
import { getMoveStream } from "../rules/randomStreams";
import { selectSimpleMove } from "../rules/simplePolicy";

/** In cards: the largest endgame that each level solves. */
const CASUAL_SOLVED_CARD_COUNT = 4;
const STRONG_SOLVED_CARD_COUNT = 7;
/** Casual does not distinguish a move from the best one if their odds of winning are within this ratio. */
const CASUAL_ODDS_RATIO = 1.5;

/** Ranks the moves by static evaluation. Up to `solvedCardCount`, it keeps only forced wins if there are any. */
function rankMoves(position: Position, solvedCardCount: number): ReturnType<typeof evaluateMoves> {
  const winningMoves = position.isSmallEndgame(solvedCardCount) ? findWinningMoves(position) : undefined;
  return evaluateMoves(position, winningMoves?.size ? winningMoves : undefined);
}

export function selectStrongMove({ position }: InformationState): MoveId {
  return rankMoves(position, STRONG_SOLVED_CARD_COUNT)[0].move;
}

/** The choice depends only on `seed` and the game so far, so that it repeats after an undo or a resume. */
export function selectCasualMove({ position, history }: InformationState, seed: number): MoveId {
  const moves = rankMoves(position, CASUAL_SOLVED_CARD_COUNT);
  const [best] = moves;
  const candidates = moves
    .filter(({ value }) => CASUAL_ODDS_RATIO * value * (1 - best.value) >= best.value * (1 - value))
    // A trump or an end of the round that is neither best nor the simple choice would look like a blunder.
    .filter(({ move }) => move < LOWEST_TRUMP || move === best.move || move === selectSimpleMove(position));
  return candidates[new Random(seed, getMoveStream(history.length)).nextInt(candidates.length)].move;
}
