// Greedy rollouts of one round on determinizations, from which the coach measures what a move leads to.

import { Random } from "../../util/Random";
import type { InformationState } from "../rules/InformationState";
import { END_ROUND, type MoveId, type Position } from "../rules/Position";
import { getExplanationStream } from "../rules/randomStreams";
import { createNetwork } from "./network/createNetwork";
import { HeadGroup } from "./network/HeadGroup";
import type { ValueNetwork } from "./network/ValueNetwork";
import { OpponentModel } from "./rollout/OpponentModel";
import { COACH_PARAMS, SAMPLED_ROUND_COUNT } from "./searchParams";

export interface SampledRound {
  readonly start: Position;
  /** The rest of the round, from the move being explained to END_ROUND. */
  readonly moves: readonly MoveId[];
  /** The position after `moves`, before the draws and after them. */
  readonly beforeDraws: Position;
  readonly afterDraws: Position;
}

/** Every move is sampled on the same determinizations. The bank must have hidden cards. */
export class RoundSampler {
  private readonly starts: readonly Position[];
  private readonly network: ValueNetwork;

  constructor(state: InformationState, seed: number) {
    const random = new Random(seed, getExplanationStream(state.history.length));
    const { beliefs, isCappedGame } = new OpponentModel(state, COACH_PARAMS);
    this.starts = Array.from({ length: SAMPLED_ROUND_COUNT }, () =>
      beliefs[HeadGroup.StrongOpponent].sampleDeterminization(random),
    );
    this.network = createNetwork(isCappedGame, HeadGroup.StrongOpponent);
  }

  sampleRounds(firstMove: MoveId): SampledRound[] {
    return this.starts.map((start) => {
      const moves = [firstMove];
      const position = start.copy();
      for (let move = firstMove; move !== END_ROUND; moves.push(move)) {
        position.applyMove(move);
        move = this.network.selectMove(position);
      }
      const afterDraws = position.withMove(END_ROUND);
      position.applyMoveWithoutDrawing(END_ROUND);
      return { start, moves, beforeDraws: position, afterDraws };
    });
  }

  /** Returns `rounds` with the end of each replaced by the first position in which the bank is empty. */
  playToBankEnd(rounds: readonly SampledRound[]): SampledRound[] {
    return rounds.map((round) => {
      const position = round.afterDraws.copy();
      while (position.bankSize > 0) position.applyMove(this.network.selectMove(position));
      return { ...round, beforeDraws: position, afterDraws: position };
    });
  }
}
