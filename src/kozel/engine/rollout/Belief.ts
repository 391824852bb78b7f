// A Bayesian filter over the opponent's hidden cards, given a model of their policy. It is a mean-field
// approximation: each hidden card has its own marginal distribution, independent of the others.

import { Bag } from "../../../containers/Bag";
import type { Random } from "../../../util/Random";
import { type CardId, DECK_SIZE } from "../../rules/CardSet";
import type { InformationState } from "../../rules/InformationState";
import { END_ROUND, getOtherSeat, type MoveId, type Position } from "../../rules/Position";
import type { Seat } from "../../rules/types";
import { getPolicyIndex } from "../network/opponentPolicy";

export class Belief {
  /** The log-likelihood of the opponent's moves so far, under the policy. */
  logLikelihood: number = 0;
  /** For each hidden card, oldest first, its distribution over CardIds. */
  private readonly cardMarginals: number[][] = [];
  private readonly seat: Seat;
  private readonly unseenCards: readonly CardId[];

  constructor(
    /** The probability of playing a card, indexed by getPolicyIndex. */
    private readonly policy: Float32Array,
    private readonly state: InformationState,
  ) {
    this.seat = state.position.currentSeat;
    for (const { position, move } of state.history) {
      if (position.currentSeat === this.seat) continue;
      this.observeDraws(position);
      this.observeMove(position, move);
    }
    this.observeDraws(state.position);
    this.unseenCards = [...state.position.getUnseenCards(this.seat)];
  }

  /** Samples the opponent's hidden cards from the marginals, and shuffles the rest into the bank. */
  sampleDeterminization(random: Random): Position {
    const remainingCards = [...this.unseenCards];
    const hiddenCards = this.cardMarginals.map((marginal) => {
      const index = random.sampleIndex(remainingCards.map((card) => marginal[card]));
      return remainingCards.splice(index, 1)[0];
    });
    const position = this.state.position.copy();
    position.determinize(this.seat, hiddenCards.concat(new Bag(remainingCards, random).drawAll()));
    return position;
  }

  /** Excludes the cards that have been seen elsewhere, and adds a uniform marginal for each card drawn. */
  private observeDraws(position: Position): void {
    const unseenCards = position.getUnseenCards(this.seat);
    this.applyLikelihood((card) => Number(unseenCards.has(card)));
    const hiddenCount = position.hands[getOtherSeat(this.seat)].difference(position.revealedCards).size;
    while (this.cardMarginals.length < hiddenCount) {
      const marginal: number[] = Array(DECK_SIZE).fill(0);
      for (const card of unseenCards) marginal[card] = 1 / unseenCards.size;
      this.cardMarginals.push(marginal);
    }
  }

  private observeMove(position: Position, move: MoveId): void {
    const playableMask = position.getPlayableMask();
    const getSkipProbability = (card: CardId): number =>
      card < move && playableMask.has(card) ? 1 - this.policy[getPolicyIndex(position, card)] : 1;
    if (move !== END_ROUND) {
      this.logLikelihood += Math.log(this.policy[getPolicyIndex(position, move)]);
      if (!position.revealedCards.has(move)) this.conditionOnCard(move);
    }
    for (const card of position.hands[position.currentSeat].intersection(position.revealedCards))
      this.logLikelihood += Math.log(getSkipProbability(card));
    this.applyLikelihood(getSkipProbability);
  }

  /** Removes the slot that held `playedCard`. Which one is uncertain, so each marginal is mixed with the next. */
  private conditionOnCard(playedCard: CardId): void {
    const slotWeights = this.cardMarginals.map((marginal) => marginal[playedCard]);
    const totalWeight = slotWeights.reduce((sum, weight) => sum + weight);
    this.logLikelihood += Math.log(totalWeight);
    let shiftProbability = 0;
    for (let slot = 0; slot + 1 < this.cardMarginals.length; slot++) {
      shiftProbability += slotWeights[slot] / totalWeight;
      const [marginal, nextMarginal] = [this.cardMarginals[slot], this.cardMarginals[slot + 1]];
      for (let card = 0; card < DECK_SIZE; card++)
        marginal[card] += shiftProbability * (nextMarginal[card] - marginal[card]);
    }
    this.cardMarginals.pop();
  }

  /** Bayes' rule. `getLikelihood` is the probability of the observation if the opponent holds the card. */
  private applyLikelihood(getLikelihood: (card: CardId) => number): void {
    const likelihoods: number[] = [];
    for (let card = 0; card < DECK_SIZE; card++) likelihoods.push(getLikelihood(card));
    for (const marginal of this.cardMarginals) {
      let total = 0;
      for (let card = 0; card < DECK_SIZE; card++) total += marginal[card] *= likelihoods[card];
      for (let card = 0; card < DECK_SIZE; card++) marginal[card] /= total;
      this.logLikelihood += Math.log(total);
    }
  }
}
