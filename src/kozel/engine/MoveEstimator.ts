// Monte Carlo estimates for the coach. Unlike in successive elimination, the number of rollouts does not
// depend on their results, so an estimate is unbiased and does not depend on which other moves are estimated.

import { Random } from "../../util/Random";
import type { InformationState } from "../rules/InformationState";
import { END_ROUND, type MoveId, type Position } from "../rules/Position";
import { getExplanationStream } from "../rules/randomStreams";
import { createNetwork } from "./network/createNetwork";
import { HeadGroup } from "./network/HeadGroup";
import { OpponentModel } from "./rollout/OpponentModel";
import { type Determinization, RolloutSampler } from "./rollout/RolloutSampler";
import { COACH_PARAMS, ESTIMATION_PARAMS, getPhase, SAMPLED_ROUND_COUNT } from "./searchParams";

export interface SampledRound {
  readonly start: Position;
  /** The rest of the round, from the move being explained to END_ROUND. */
  readonly moves: readonly MoveId[];
  /** The position after `moves`, before the draws and after them. */
  readonly beforeDraws: Position;
  readonly afterDraws: Position;
}

/** Every move is estimated on the same determinizations. The bank must have hidden cards. */
export class MoveEstimator {
  private readonly model: OpponentModel;
  private readonly sampler: RolloutSampler;
  private readonly determinizations: Determinization[] = [];

  /** The node count of the rollouts of `firstMove` sets the number of determinizations. */
  constructor(state: InformationState, seed: number, firstMove: MoveId) {
    const params = ESTIMATION_PARAMS[getPhase(state.position.bankSize)];
    const random = new Random(seed, getExplanationStream(state.history.length));
    this.model = new OpponentModel(state, COACH_PARAMS);
    this.sampler = new RolloutSampler(state.position, this.model, random, params);
    while (this.determinizations.length < params.maxRollouts && this.sampler.nodeCount < params.nodeBudget) {
      const determinization = this.sampler.sampleDeterminization();
      this.determinizations.push(determinization);
      this.sampler.runRollout(determinization, firstMove);
    }
  }

  /** Returns the return of `move` on each determinization. The sampler caches them. */
  getReturns(move: MoveId): readonly number[] {
    return this.determinizations.map((determinization) => this.sampler.runRollout(determinization, move));
  }

  /** Plays `firstMove` and then the greedy policy to the end of the round, to show what the move leads to. */
  sampleRounds(firstMove: MoveId): SampledRound[] {
    const network = createNetwork(this.model.isCappedGame, HeadGroup.StrongOpponent);
    return this.determinizations.slice(0, SAMPLED_ROUND_COUNT).map(({ start }) => {
      const moves = [firstMove];
      const position = start.copy();
      for (let move = firstMove; move !== END_ROUND; moves.push(move)) {
        position.applyMove(move);
        move = network.selectMove(position);
      }
      const afterDraws = position.withMove(END_ROUND);
      position.applyMoveWithoutDrawing(END_ROUND);
      return { start, moves, beforeDraws: position, afterDraws };
    });
  }
}
