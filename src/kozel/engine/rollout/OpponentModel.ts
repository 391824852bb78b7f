// Bayesian opponent modelling: the posterior over opponent types, each with its belief about the hidden cards.

import { computeSum } from "../../../util/statistics";
import type { InformationState } from "../../rules/InformationState";
import { HEAD_GROUPS, HeadGroup } from "../network/HeadGroup";
import { OPPONENT_POLICIES } from "../network/loadWeights";
import { OPPONENT_MODEL } from "../searchParams";
import { Belief } from "./Belief";

export class OpponentModel {
  /** Indexed by HeadGroup. */
  readonly posteriors: readonly number[];
  /** Indexed by HeadGroup. */
  readonly beliefs: readonly Belief[];

  /** `scriptedPrior` is the prior of each scripted type. With 0, the opponent is assumed to be strong. */
  constructor(state: InformationState, scriptedPrior: number) {
    const types = scriptedPrior > 0 ? HEAD_GROUPS : [HeadGroup.StrongOpponent];
    this.beliefs = types.map((type) => new Belief(OPPONENT_POLICIES[type], state));
    const maxLogLikelihood = Math.max(...this.beliefs.map(({ logLikelihood }) => logLikelihood));
    const weights = this.beliefs.map(({ logLikelihood }, type) => {
      const prior =
        type === HeadGroup.StrongOpponent ? 1 - (types.length - 1) * scriptedPrior : scriptedPrior;
      return prior * Math.exp(logLikelihood - maxLogLikelihood);
    });
    const scriptedPosteriors = weights
      .slice(1)
      .map((weight) => weight / computeSum(weights))
      .map((posterior) => (posterior < OPPONENT_MODEL.minPosterior ? 0 : posterior));
    this.posteriors = [Math.max(1 - computeSum(scriptedPosteriors), 0), ...scriptedPosteriors];
  }

  /** The probability of the simple policy in the endgame, where both scripted types follow it. */
  get simpleEndgameProbability(): number {
    return (1 - this.posteriors[HeadGroup.StrongOpponent]) * OPPONENT_MODEL.simpleEndgameProbability;
  }
}
