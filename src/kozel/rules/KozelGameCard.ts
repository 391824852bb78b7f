import { validateEnum } from "../../util/validation";
import { Card, type Rank, type Suit, SUITS, validateCard } from "./Card";

/** A card that knows the trump suit of its game. */
export class KozelGameCard extends Card {
  constructor(
    rank: Rank,
    suit: Suit,
    readonly trump: Suit,
  ) {
    super(rank, suit);
    validateEnum("trump", trump, SUITS);
    // Strategies receive the same instances that the game uses.
    Object.freeze(this);
  }

  /** Returns the deck with plain cards before trumps, then by rank, then ♣ ♦ ♥ ♠. An index here is a CardId. */
  static createSortedDeck(trump: Suit): KozelGameCard[] {
    return Card.createDeck()
      .map(({ rank, suit }) => new KozelGameCard(rank, suit, trump))
      .sort(compareTrump);
  }

  isTrump(): boolean {
    return this.suit === this.trump;
  }

  beats(lead: Card): boolean {
    validateCard("lead", lead);
    return this.suit === lead.suit ? this.compareRank(lead) > 0 : this.isTrump();
  }
}

export type Comparator = (a: KozelGameCard, b: KozelGameCard) => number;

const compareTrump: Comparator = (a, b) => Number(a.isTrump()) - Number(b.isTrump());
export const compareBySuit: Comparator = (a, b) => compareTrump(a, b) || a.compareSuit(b) || a.compareRank(b);
export const compareByRank: Comparator = (a, b) => compareTrump(a, b) || a.compareRank(b) || a.compareSuit(b);
