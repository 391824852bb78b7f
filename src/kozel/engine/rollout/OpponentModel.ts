// Bayesian opponent modelling: the posterior over opponent types, each with its belief about the hidden cards.

import { computeSum } from "../../../util/statistics";
import type { InformationState } from "../../rules/InformationState";
import { hasOpponentHoarded } from "../network/handSizeCap";
import { HEAD_GROUPS, HeadGroup } from "../network/HeadGroup";
import { OPPONENT_POLICIES } from "../network/loadWeights";
import { OPPONENT_MODEL, type SearchParams } from "../searchParams";
import { Belief } from "./Belief";

/** Returns the posterior of each of `beliefs`, of which the first is the strong opponent's. */
function computePosteriors(beliefs: readonly Belief[], scriptedPrior: number): number[] {
  const maxLogLikelihood = Math.max(...beliefs.map(({ logLikelihood }) => logLikelihood));
  const weights = beliefs.map(({ logLikelihood }, type) => {
    const prior =
      type === HeadGroup.StrongOpponent ? 1 - (beliefs.length - 1) * scriptedPrior : scriptedPrior;
    return prior * Math.exp(logLikelihood - maxLogLikelihood);
  });
  const scriptedPosteriors = weights
    .slice(1)
    .map((weight) => weight / computeSum(weights))
    .map((posterior) => (posterior < OPPONENT_MODEL.minPosterior ? 0 : posterior));
  return [Math.max(1 - computeSum(scriptedPosteriors), 0), ...scriptedPosteriors];
}

export class OpponentModel {
  /** Indexed by HeadGroup. */
  readonly posteriors: readonly number[];
  /** Indexed by HeadGroup. */
  readonly beliefs: readonly Belief[];
  readonly hasHoarded: boolean;
  /** Whether both seats are expected to keep to the hand-size cap. It selects the weights and the rollout policy. */
  readonly isCappedGame: boolean;

  constructor(
    state: InformationState,
    { scriptedPrior, uncappedHandSize }: Pick<SearchParams, "scriptedPrior" | "uncappedHandSize">,
  ) {
    const observesStyle = scriptedPrior > 0;
    const types = observesStyle ? HEAD_GROUPS : [HeadGroup.StrongOpponent];
    this.beliefs = types.map((type) => new Belief(OPPONENT_POLICIES[type], state));
    const posteriors = computePosteriors(this.beliefs, scriptedPrior);
    const savesTrumps = posteriors[HeadGroup.TrumpSavingOpponent] > OPPONENT_MODEL.minTrumpSavingPosterior;
    const hasLargeHand = state.position.hands.some(({ size }) => size >= uncappedHandSize);
    this.hasHoarded = observesStyle && hasOpponentHoarded(state);
    this.isCappedGame = !this.hasHoarded && !savesTrumps && !hasLargeHand;
    // An opponent who saves trumps keeps to no cap, so the capped game has no such type.
    this.posteriors = this.isCappedGame
      ? computePosteriors(this.beliefs.slice(0, HeadGroup.TrumpSavingOpponent), scriptedPrior)
      : posteriors;
  }

  /** The probability of the simple policy in the endgame, where both scripted types follow it. */
  get simpleEndgameProbability(): number {
    return (1 - this.posteriors[HeadGroup.StrongOpponent]) * OPPONENT_MODEL.simpleEndgameProbability;
  }
}
