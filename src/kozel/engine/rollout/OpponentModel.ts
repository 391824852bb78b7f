// Bayesian opponent modelling: the posterior over opponent types, each with its belief about the hidden cards.

import type { InformationState } from "../../rules/InformationState";
import { OPPONENT_POLICIES } from "../network/loadWeights";
import { Belief } from "./Belief";

/** The probability that an opponent who has followed the simple policy so far does so in the endgame too. */
export const SIMPLE_ENDGAME_PROBABILITY = 0.7;
/** A posterior below this is rounded to 0, which saves searching against the simple policy. */
const MIN_SIMPLE_PROBABILITY = 0.01;

export class OpponentModel {
  /** The posterior probability that the opponent follows the simple policy. */
  readonly simpleProbability: number = 0;
  /** Indexed by OpponentType. */
  readonly beliefs: readonly Belief[];

  /** With a `simplePrior` of 0, the opponent is assumed to be strong. */
  constructor(state: InformationState, simplePrior: number) {
    const policies = OPPONENT_POLICIES.slice(0, simplePrior > 0 ? 2 : 1);
    const [strongBelief, simpleBelief] = (this.beliefs = policies.map((policy) => new Belief(policy, state)));
    if (simpleBelief === undefined) return;
    const likelihoodRatio = Math.exp(strongBelief.logLikelihood - simpleBelief.logLikelihood);
    const posterior = simplePrior / (simplePrior + (1 - simplePrior) * likelihoodRatio);
    if (posterior >= MIN_SIMPLE_PROBABILITY) this.simpleProbability = posterior;
  }
}
