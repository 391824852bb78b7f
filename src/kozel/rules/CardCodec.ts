import type { Card, Suit } from "./Card";
import { type CardId, NO_CARD } from "./CardSet";
import { KozelGameCard } from "./KozelGameCard";
import { END_ROUND, type MoveId, type Position } from "./Position";
import type { Cards, Move, VariationPly } from "./types";

/** Converts between the cards of the public API and the CardIds of a Position, for one trump suit. */
export class CardCodec {
  private static readonly instancesBySuit: Map<Suit, CardCodec> = new Map();
  private readonly cardsById: Cards;
  private readonly idsByName: Record<string, CardId> = {};

  private constructor(trump: Suit) {
    this.cardsById = KozelGameCard.createSortedDeck(trump);
    this.cardsById.forEach(({ rank, suit }, id) => (this.idsByName[rank + suit] = id));
  }

  static forTrump(trumpCard: Card): CardCodec {
    return CardCodec.instancesBySuit.getOrInsertComputed(trumpCard.suit, (trump) => new CardCodec(trump));
  }

  encodeMove(move: Move): MoveId {
    return typeof move === "string" ? END_ROUND : this.idsByName[move.rank + move.suit];
  }

  decodeCard(id: CardId): KozelGameCard {
    return this.cardsById[id];
  }

  decodeCards(ids: Iterable<CardId>): Cards {
    return Object.freeze([...ids].map((id) => this.cardsById[id]));
  }

  /** `position` determines whether END_ROUND is "take" or "done". */
  decodeMove(id: MoveId, position: Position): Move {
    if (id !== END_ROUND) return this.decodeCard(id);
    return position.openLead === NO_CARD ? "done" : "take";
  }

  decodeVariation(ids: readonly MoveId[], start: Position): VariationPly[] {
    const position = start.copy();
    return ids.map((id) => {
      const ply = { move: this.decodeMove(id, position), forced: position.generateMoves().size === 1 };
      position.applyMove(id);
      return ply;
    });
  }
}
