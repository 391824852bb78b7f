// The rules of Kozel: two-player Durak with 36 cards, no limit on tricks, no passing of the attack,
// nothing thrown in after a take, and no draws. KozelGame and the engine both use this class.

import { RANKS } from "./Card";
import { type CardId, CardSet, DECK_SIZE, NO_CARD, type ReadonlyCardSet } from "./CardSet";
import { KozelGameCard } from "./KozelGameCard";
import type { Seat } from "./types";

/** A card to lead or beat with, or END_ROUND. */
export type MoveId = CardId;

/** The defender takes, or the leader stops. It is numbered after the cards so that a CardSet can hold it. */
export const END_ROUND: MoveId = DECK_SIZE;
/** In cards. */
export const HAND_SIZE = 6;
/** With at most this many cards in the bank, each seat can deduce the location of every card. */
export const PERFECT_INFORMATION_BANK_SIZE = 1;

/** Indexed by CardId. The choice of trump suit is arbitrary. */
export const CARDS: readonly KozelGameCard[] = KozelGameCard.createSortedDeck("♠");

export function createMask(predicate: (card: KozelGameCard) => boolean, minId = 0): ReadonlyCardSet {
  const mask = new CardSet();
  for (let id = minId; id < DECK_SIZE; id++) if (predicate(CARDS[id])) mask.add(id);
  return mask;
}

export const ALL_CARDS = createMask(() => true);
export const TRUMPS = createMask((card) => card.isTrump());
const NO_CARDS: ReadonlyCardSet = new CardSet();
/** Indexed by CardId: the cards that beat it. They all have higher ids, which halves the cost at start-up. */
export const BEATER_MASKS = CARDS.map((lead, id) => createMask((card) => card.beats(lead), id + 1));
const RANK_MASKS = RANKS.map((rank) => createMask((card) => card.rank === rank));
const SAME_RANK_MASKS = CARDS.map(({ rank }) => RANK_MASKS[RANKS.indexOf(rank)]);

export function getOtherSeat(seat: Seat): Seat {
  return (seat ^ 1) as Seat;
}

/** The complete state of a game: the location of every card, and the seat to move. */
export class Position {
  readonly hands: readonly [CardSet, CardSet] = [new CardSet(), new CardSet()];
  readonly table: CardSet = new CardSet();
  /** Every card that has the rank of a card on the table. */
  readonly tableRankMask: CardSet = new CardSet();
  /** Every card that has been face up, wherever it is now. */
  readonly revealedCards: CardSet = new CardSet();
  /** Index 0 is the face-up trump. Copies share this array: drawing only decrements bankSize. */
  bank: readonly CardId[] = [];
  bankSize: number = 0;
  leader: Seat = 0;
  currentSeat: Seat = 0;
  openLead: CardId = NO_CARD;
  winner: Seat | undefined = undefined;

  /** `deck` is ordered top first. Without `firstLeader`, the holder of the lowest trump leads. */
  static deal(deck: readonly CardId[], firstLeader?: Seat): Position {
    const position = new Position();
    position.bank = deck.toReversed();
    position.bankSize = deck.length;
    position.revealedCards.add(position.bank[0]);
    position.refillHands(0);
    position.leader = position.currentSeat = firstLeader ?? position.findLowestTrumpHolder() ?? 0;
    return position;
  }

  findLowestTrumpHolder(): Seat | undefined {
    const trump = [...TRUMPS].find((card) => this.hands.some((hand) => hand.has(card)));
    if (trump === undefined) return undefined;
    return this.hands[0].has(trump) ? 0 : 1;
  }

  isPerfectInformation(): boolean {
    return this.bankSize <= PERFECT_INFORMATION_BANK_SIZE;
  }

  /** Counts the cards that have not been discarded, which determines the cost of solving an endgame. */
  countRemainingCards(): number {
    return this.hands[0].size + this.hands[1].size + this.table.size + this.bankSize;
  }

  /** Whether both hands are known, and at most `maxCardCount` cards remain. */
  isSmallEndgame(maxCardCount: number): boolean {
    return this.isPerfectInformation() && this.countRemainingCards() <= maxCardCount;
  }

  /** Returns the cards that the current seat could play if it held them. */
  getPlayableMask(): ReadonlyCardSet {
    if (this.openLead !== NO_CARD) return BEATER_MASKS[this.openLead];
    if (this.table.isEmpty()) return ALL_CARDS;
    return this.hands[getOtherSeat(this.leader)].isEmpty() ? NO_CARDS : this.tableRankMask;
  }

  /** Returns the legal moves. The game must not be over. */
  generateMoves(): CardSet {
    const moves = this.hands[this.currentSeat].intersection(this.getPlayableMask());
    if (!this.table.isEmpty()) moves.add(END_ROUND);
    return moves;
  }

  /** `move` must be legal. */
  applyMove(move: MoveId): void {
    const leader = this.leader;
    this.applyMoveWithoutDrawing(move);
    if (move === END_ROUND) this.refillHands(leader);
  }

  /** Applies `move` to a copy. */
  withMove(move: MoveId): Position {
    const child = this.copy();
    child.applyMove(move);
    return child;
  }

  /** Applies the deterministic part of `move`, which gives its afterstate. */
  applyMoveWithoutDrawing(move: MoveId): void {
    if (move === END_ROUND) this.clearTable();
    else this.putOnTable(move);
    this.currentSeat = getOtherSeat(this.currentSeat);
  }

  /** Returns the cards hidden from `seat`: unrevealed in the other hand, or face down in the bank. */
  getUnseenCards(seat: Seat): CardSet {
    return ALL_CARDS.difference(this.revealedCards).difference(this.hands[seat]);
  }

  /** Returns the cards in the hand of `seat` that the other seat has seen or can deduce. */
  getKnownCards(seat: Seat): CardSet {
    return this.hands[seat].intersection(this.isPerfectInformation() ? ALL_CARDS : this.revealedCards);
  }

  getDiscards(): CardSet {
    const discards = [...this.hands, this.table].reduce((a, b) => a.difference(b), this.revealedCards);
    if (this.bankSize > 0) discards.remove(this.bank[0]);
    return discards;
  }

  /** Reassigns the cards hidden from `seat`, in the order of `unseenCards`: to the other hand, then the bank. */
  determinize(seat: Seat, unseenCards: readonly CardId[]): void {
    const hand = this.hands[getOtherSeat(seat)];
    const hiddenCount = hand.difference(this.revealedCards).size;
    hand.assign(hand.intersection(this.revealedCards));
    for (let index = 0; index < hiddenCount; index++) hand.add(unseenCards[index]);
    this.bank = this.bankSize === 0 ? [] : [this.bank[0], ...unseenCards.slice(hiddenCount)];
  }

  copy(): Position {
    return new Position().assign(this);
  }

  assign(other: Position): this {
    this.hands[0].assign(other.hands[0]);
    this.hands[1].assign(other.hands[1]);
    this.table.assign(other.table);
    this.tableRankMask.assign(other.tableRankMask);
    this.revealedCards.assign(other.revealedCards);
    this.bank = other.bank;
    this.bankSize = other.bankSize;
    this.leader = other.leader;
    this.currentSeat = other.currentSeat;
    this.openLead = other.openLead;
    this.winner = other.winner;
    return this;
  }

  private putOnTable(card: CardId): void {
    const hand = this.hands[this.currentSeat];
    hand.remove(card);
    this.table.add(card);
    this.revealedCards.add(card);
    this.tableRankMask.addAll(SAME_RANK_MASKS[card]);
    this.openLead = this.openLead === NO_CARD ? card : NO_CARD;
    if (this.bankSize === 0 && hand.isEmpty()) this.winner = this.currentSeat;
  }

  private clearTable(): void {
    if (this.openLead === NO_CARD) this.leader = getOtherSeat(this.leader);
    else this.hands[this.currentSeat].addAll(this.table);
    this.table.clear();
    this.tableRankMask.clear();
    this.openLead = NO_CARD;
  }

  private refillHands(firstSeat: Seat): void {
    if (this.bankSize === 0) return;
    this.drawCards(firstSeat);
    this.drawCards(getOtherSeat(firstSeat));
  }

  private drawCards(seat: Seat): void {
    const hand = this.hands[seat];
    for (let cardCount = hand.size; cardCount < HAND_SIZE && this.bankSize > 0; cardCount++) {
      hand.add(this.bank[--this.bankSize]);
    }
    if (hand.isEmpty()) this.winner = seat;
  }
}
