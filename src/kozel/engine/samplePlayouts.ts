// Greedy playouts on determinizations, from which the coach counts what a move leads to.

import { Random } from "../../util/Random";
import type { InformationState } from "../rules/InformationState";
import { END_ROUND, type MoveId, type Position } from "../rules/Position";
import { getExplanationStream } from "../rules/randomStreams";
import { OpponentModel } from "./rollout/OpponentModel";
import { selectGreedyMove } from "./staticEvaluation";

const PLAYOUT_COUNT = 100;
/** In cards. From a larger bank, the noise of later rounds hides a move's effect on the end of the bank. */
const MAX_BANK_SIZE_FOR_BANK_END = 12;

/** `roundEnd` is before the move that ends this round, and `bankEnd` is the first position with an empty bank. */
export type Playout = [start: Position, roundEnd: Position, bankEnd?: Position];

/** The bank must not be empty. Calls that differ only in `firstMove` use the same determinizations. */
export function samplePlayouts(state: InformationState, seed: number, firstMove: MoveId): Playout[] {
  const random = new Random(seed, getExplanationStream(state.history.length));
  const [belief] = new OpponentModel(state, 0).beliefs;
  return Array.from({ length: PLAYOUT_COUNT }, () => {
    const start = belief.sampleDeterminization(random);
    const roundEnd = start.copy();
    for (let move = firstMove; move !== END_ROUND; move = selectGreedyMove(roundEnd))
      roundEnd.applyMove(move);
    if (start.bankSize > MAX_BANK_SIZE_FOR_BANK_END) return [start, roundEnd];
    const bankEnd = roundEnd.withMove(END_ROUND);
    while (bankEnd.bankSize > 0) bankEnd.applyMove(selectGreedyMove(bankEnd));
    return [start, roundEnd, bankEnd];
  });
}
