import { validateArgument, validateEnum } from "../../util/validation";

export const SUITS = ["♣", "♦", "♥", "♠"] as const;
export const RANKS = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];

/** One of the 36 cards from six to ace. */
export class Card {
  constructor(
    readonly rank: Rank,
    readonly suit: Suit,
  ) {
    validateEnum("rank", rank, RANKS);
    validateEnum("suit", suit, SUITS);
  }

  /** Returns all 36 cards, sorted by rank and then by suit. */
  static createDeck(): Card[] {
    return RANKS.flatMap((rank) => SUITS.map((suit) => new Card(rank, suit)));
  }

  /** The rank as a number, from 6 to 14 for an ace. */
  get rankValue(): number {
    return RANKS.indexOf(this.rank) + 6;
  }

  compareRank(other: Card): number {
    validateCard("other", other);
    return this.rankValue - other.rankValue;
  }

  compareSuit(other: Card): number {
    validateCard("other", other);
    return SUITS.indexOf(this.suit) - SUITS.indexOf(other.suit);
  }

  equals(other: Card): boolean {
    validateCard("other", other);
    return this.rank === other.rank && this.suit === other.suit;
  }

  toString(): string {
    return this.rank + this.suit;
  }
}

export function validateCard(name: string, value: unknown): void {
  validateArgument(name, value, value instanceof Card, 'a Card, such as parseCard("10h") returns');
}
