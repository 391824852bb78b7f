import { computeMean } from "../../../util/statistics";
import type { KozelGameCard } from "../../rules/KozelGameCard";
import type { Cards, Move, View } from "../../rules/types";
import type { Idea } from "../types";

/** Both players' moves, from the move being explained on. */
export type Variation = readonly Move[];

/** The kinds of the best move and of the alternative. */
export type Situation = "lead/lead" | "lead/done" | "done/lead" | "beat/beat" | "beat/take" | "take/beat";

/** What the search has seen after each move. It chooses among true facts, and no sentence quotes it. */
export interface Evidence {
  /** One round for each determinization, or in a proved endgame the round of the proof. */
  readonly bestRounds: readonly Variation[];
  readonly alternativeRounds: readonly Variation[];
  /** The ideas that account for the gap, largest first. */
  readonly ideas: readonly Idea[];
  /** The forced win that the best move starts, or empty. */
  readonly principalVariation: Variation;
}

/** A smaller difference in the frequency of an event after the two moves may be noise. */
const MIN_FREQUENCY_GAP = 0.1;

/** The best move and an alternative in one position, with the questions that several finders ask of them. */
export class MovePair {
  readonly situation: Situation;
  /** The card of each move. A finder reads only those that its situations have. */
  readonly best: KozelGameCard;
  readonly alternative: KozelGameCard;
  /** Every card that the computer may hold. */
  readonly possibleCards: Cards;

  constructor(
    readonly view: View,
    best: Move,
    alternative: Move,
    readonly evidence: Evidence,
  ) {
    const { leading, opponentKnown, opponentSize, unseen } = view;
    const getKind = (move: Move): string => (typeof move === "string" ? move : leading ? "lead" : "beat");
    this.situation = `${getKind(best)}/${getKind(alternative)}` as Situation;
    this.best = best as KozelGameCard;
    this.alternative = alternative as KozelGameCard;
    this.possibleCards = opponentKnown.length < opponentSize ? [...opponentKnown, ...unseen] : opponentKnown;
  }

  /** Whether the model of ideas puts the gap down to one of `ideas`. */
  isDueTo(...ideas: Idea[]): boolean {
    return ideas.some((idea) => this.evidence.ideas.includes(idea));
  }

  /** Whether `predicate` holds clearly more often after the best move than after the alternative. */
  isLikelierAfterBest(predicate: (round: Variation) => boolean): boolean {
    const { bestRounds, alternativeRounds } = this.evidence;
    const [best, alternative] = [bestRounds, alternativeRounds].map((rounds) =>
      computeMean(rounds.map((round) => Number(predicate(round)))),
    );
    return best - alternative >= MIN_FREQUENCY_GAP;
  }

  /** Whether the best move really keeps all of `cards` out of the round, and the alternative does not. */
  keepsCards(cards: Cards): boolean {
    return this.isLikelierAfterBest((round) => !cards.some((card) => round.includes(card)));
  }
}
