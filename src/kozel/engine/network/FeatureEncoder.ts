// The input layer of the value network: sparse one-hot features of an afterstate, as in NNUE.
// Every feature is observable by the seat that has just moved.

import { RANKS, SUITS } from "../../rules/Card";
import { type CardId, CardSet, DECK_SIZE, LOWEST_TRUMP, NO_CARD } from "../../rules/CardSet";
import { CARDS, createMask, getOtherSeat, HAND_SIZE, type Position } from "../../rules/Position";
import type { Seat } from "../../rules/types";
import { HEAD_GROUPS, type HeadGroup } from "./HeadGroup";

const SUIT_MASKS = SUITS.map((suit) => createMask((card) => card.suit === suit));
/** No card, and each rank. */
const LEVEL_COUNT = RANKS.length + 1;
const LEVEL_MASKS = [...Array(LEVEL_COUNT).keys()].map((level) =>
  createMask((card) => card.rankValue >= level + 6),
);
/** Indexed by suit and by rank level: the higher cards of that suit. */
const HIGHER_CARD_MASKS = SUIT_MASKS.map((suit) => LEVEL_MASKS.map((mask) => mask.intersection(suit)));
/** Indexed by CardId + 1: the rank level, from 0 for NO_CARD to 9 for an ace. */
const RANK_LEVELS = Uint8Array.of(0, ...CARDS.map((card) => RANKS.indexOf(card.rank) + 1));
const TRUMP_SUIT_INDEX = SUITS.indexOf(CARDS[LOWEST_TRUMP].suit);

// Each of these is the number of values that a quantity takes.
/** 0, 1, 2, and 3 or more. */
const SMALL_COUNTS = 4;
const PHASE_COUNT = 5;
const TABLE_STATE_COUNT = 3;
const BANK_SIZE_COUNT = DECK_SIZE - 2 * HAND_SIZE + 1;
const DRAW_COUNTS = HAND_SIZE + 1;
const HAND_BUCKET_COUNT = 7;
const RANK_TRIPLE_COUNT = 20;
/** A trump is gone, in either hand or unseen, and its rank is on the table or not. */
const TRUMP_STATE_COUNT = 4 * 2;
/** The three pairs of counts that encodeSuits takes of a suit. */
const OWN_PAIR_COUNT = SMALL_COUNTS * 5;
const TOP_PAIR_COUNT = SMALL_COUNTS * 3;
const OTHER_PAIR_COUNT = SMALL_COUNTS * 4;
/** Neither seat, the seat that moved, or its opponent. */
const RECIPIENT_COUNT = 3;
export const BUCKET_COUNT = TABLE_STATE_COUNT * PHASE_COUNT;
export const CARD_CLASS_COUNT = 2 * RANKS.length + 1;

/** Active features per position. */
export const ACTIVE_FEATURE_COUNT = 36;

function getPhase({ bankSize }: Position): number {
  return bankSize <= 1 ? 0 : bankSize <= 4 ? 1 : bankSize <= 8 ? 2 : bankSize <= 15 ? 3 : 4;
}

/** Returns 0 for an empty table, 1 after a beat and 2 after a lead. */
function getTableState({ table, openLead }: Position): number {
  return table.isEmpty() ? 0 : openLead === NO_CARD ? 1 : 2;
}

/** Combines the table state and the game phase into an index below BUCKET_COUNT. */
export function getBucketIndex(position: Position): number {
  return getTableState(position) * PHASE_COUNT + getPhase(position);
}

/** Returns 0 for NO_CARD, 1 to 9 for plain ranks and 10 to 18 for trumps. */
export function getCardClass(card: CardId): number {
  return RANK_LEVELS[card + 1] + (card < LOWEST_TRUMP ? 0 : RANKS.length);
}

/** Clamps `first` below SMALL_COUNTS and `second` below `secondCount`, and combines them into one index. */
function encodeCountPair(first: number, second: number, secondCount: number): number {
  return Math.min(first, SMALL_COUNTS - 1) * secondCount + Math.min(second, secondCount - 1);
}

/** Returns 0 for up to 11 cards, then one more for every two cards, up to 6. */
function bucketHandSize(size: number): number {
  return Math.min(Math.max(size - 10, 0) >> 1, HAND_BUCKET_COUNT - 1);
}

/** The combinatorial number system: maps the 20 triples with a + b + c <= 3 to 0 to 19. */
function encodeRankCounts(a: number, b: number, c: number): number {
  const pairSum = a + b;
  const total = pairSum + c;
  return a + ((pairSum * (pairSum + 1)) >> 1) + (((total * (total + 1) * (total + 2)) / 6) | 0);
}

/** Encodes categorical features. Each value of each feature selects one row of the input weights. */
export class FeatureEncoder {
  /** The row selected by each feature. */
  readonly activeIndices: Int32Array = new Int32Array(ACTIVE_FEATURE_COUNT);
  /** The total number of rows, once a position has been encoded. */
  rowCount: number = 0;
  /** The row of the output weights, which depends on the head group and the bucket. */
  headIndex: number = 0;
  private featureCount: number = 0;
  /** The opponent's known cards. */
  private readonly known: CardSet = new CardSet();
  private readonly unseen: CardSet = new CardSet();
  /** Own plain cards that no known plain card beats. */
  private readonly unbeaten: CardSet = new CardSet();
  /** Plain cards that no own plain card beats. */
  private readonly threats: CardSet = new CardSet();

  /** `afterstate` is the position after a move and before any draw. */
  encodePosition(afterstate: Position, firstToDraw: Seat, headGroup: HeadGroup): void {
    const opponentHand = afterstate.hands[afterstate.currentSeat];
    const seat = getOtherSeat(afterstate.currentSeat);
    const hand = afterstate.hands[seat];
    this.known.assign(afterstate.getKnownCards(afterstate.currentSeat));
    this.unseen.assign(afterstate.getUnseenCards(seat).difference(this.known));
    this.featureCount = this.rowCount = 0;
    this.headIndex = headGroup * BUCKET_COUNT + getBucketIndex(afterstate);
    this.addFeature(this.headIndex, HEAD_GROUPS.length * BUCKET_COUNT);
    this.encodeRanks(hand, afterstate.tableRankMask);
    this.encodeSuits(hand);
    this.encodeHands(hand, opponentHand.size);
    this.encodeTable(afterstate, hand);
    this.encodeBank(afterstate, hand.size, opponentHand.size, firstToDraw === seat);
  }

  private addFeature(value: number, valueCount: number): void {
    this.activeIndices[this.featureCount++] = this.rowCount + value;
    this.rowCount += valueCount;
  }

  /** Adds one feature for two quantities. Each is followed by its number of values, below which it is clamped. */
  private addPair(first: number, firstCount: number, second: number, secondCount: number): void {
    this.addFeature(
      Math.min(first, firstCount - 1) * secondCount + Math.min(second, secondCount - 1),
      firstCount * secondCount,
    );
  }

  private encodeRanks(hand: CardSet, tableRankMask: CardSet): void {
    const { known, unseen } = this;
    let ownRankCount = 0;
    let knownRankCount = 0;
    for (let rank = 0; rank < RANKS.length; rank++) {
      const trump = LOWEST_TRUMP + rank;
      const ownCount = hand.countPlainOfRank(rank);
      const knownCount = known.countPlainOfRank(rank);
      const plainCounts = encodeRankCounts(ownCount, knownCount, unseen.countPlainOfRank(rank));
      const location = Number(hand.has(trump)) + 2 * Number(known.has(trump)) + 3 * Number(unseen.has(trump));
      const trumpState = 2 * location + Number(tableRankMask.has(trump));
      this.addFeature(plainCounts * TRUMP_STATE_COUNT + trumpState, RANK_TRIPLE_COUNT * TRUMP_STATE_COUNT);
      // These add 1 for a count of 1 to 3, with no branch.
      ownRankCount += (ownCount + 3) >> 2;
      knownRankCount += (knownCount + 3) >> 2;
    }
    this.addPair(ownRankCount, 8, knownRankCount, 8);
  }

  private encodeSuits(hand: CardSet): void {
    const { known, unseen, unbeaten, threats } = this;
    const firstRow = this.rowCount;
    unbeaten.clear();
    threats.clear();
    for (let suit = 0; suit < SUIT_MASKS.length; suit++) {
      const suitMask = SUIT_MASKS[suit];
      const ownLevel = RANK_LEVELS[hand.getHighestIn(suitMask) + 1];
      const knownLevel = RANK_LEVELS[known.getHighestIn(suitMask) + 1];
      const aboveOwn = HIGHER_CARD_MASKS[suit][ownLevel];
      const aboveKnown = HIGHER_CARD_MASKS[suit][knownLevel];
      if (suit !== TRUMP_SUIT_INDEX) {
        // The plain suits are symmetric, so they share rows.
        this.rowCount = firstRow;
        unbeaten.addAll(aboveKnown.intersection(hand));
        threats.addAll(aboveOwn);
        this.addFeature(ownLevel * LEVEL_COUNT + knownLevel, LEVEL_COUNT * LEVEL_COUNT);
      }
      const own = encodeCountPair(hand.countIntersection(suitMask), unseen.countIntersection(aboveOwn), 5);
      this.addFeature(ownLevel * OWN_PAIR_COUNT + own, LEVEL_COUNT * OWN_PAIR_COUNT);
      const top = encodeCountPair(hand.countIntersection(aboveKnown), known.countIntersection(aboveOwn), 3);
      const other = encodeCountPair(known.countIntersection(suitMask), unseen.countIntersection(suitMask), 4);
      this.addFeature(top * OTHER_PAIR_COUNT + other, TOP_PAIR_COUNT * OTHER_PAIR_COUNT);
    }
  }

  private encodeHands(hand: CardSet, opponentSize: number): void {
    const { known, unseen } = this;
    this.addPair(hand.size, 16, opponentSize, 12);
    this.addPair(opponentSize - known.size, HAND_SIZE + 1, unseen.trumpCount, 5);
    this.addPair(hand.trumpCount, 6, known.trumpCount, 6);
    this.addPair(known.trumpCount, SMALL_COUNTS, this.unbeaten.size, 7);
    this.addPair(hand.trumpCount, SMALL_COUNTS, known.countIntersection(this.threats), 7);
  }

  private encodeTable(afterstate: Position, hand: CardSet): void {
    const { table, tableRankMask, openLead } = afterstate;
    const state = getTableState(afterstate);
    // The opponent's possible replies: any lead, an added lead after a beat, or a beat after a lead.
    const known = this.known.intersection(afterstate.getPlayableMask());
    const unseen = this.unseen.intersection(afterstate.getPlayableMask());
    this.addPair(table.trumpCount, SMALL_COUNTS, table.size, 12);
    this.addPair(
      state,
      TABLE_STATE_COUNT,
      encodeCountPair(known.trumpCount, known.size, 5),
      SMALL_COUNTS * 5,
    );
    this.addPair(
      state,
      TABLE_STATE_COUNT,
      encodeCountPair(unseen.trumpCount, unseen.size, 8),
      SMALL_COUNTS * 8,
    );
    // The last feature is the open lead and the cards that can follow it, or else the replies that threaten.
    const leadRowCount = CARD_CLASS_COUNT * SMALL_COUNTS;
    const threatRowCount = SMALL_COUNTS * 6;
    const rowCount = leadRowCount + 2 * threatRowCount;
    if (openLead !== NO_CARD) {
      const followerCount = Math.min(hand.countIntersection(tableRankMask), SMALL_COUNTS - 1);
      this.addFeature(getCardClass(openLead) * SMALL_COUNTS + followerCount, rowCount);
    } else {
      const { threats } = this;
      const counts = encodeCountPair(known.countIntersection(threats), unseen.countIntersection(threats), 6);
      this.addFeature(leadRowCount + state * threatRowCount + counts, rowCount);
    }
  }

  /** Encodes the draws of an immediate refill, and which seat would receive the face-up trump. */
  private encodeBank(afterstate: Position, ownSize: number, opponentSize: number, drawsFirst: boolean): void {
    const { bankSize } = afterstate;
    const ownDeficit = Math.max(HAND_SIZE - ownSize, 0);
    const opponentDeficit = Math.max(HAND_SIZE - opponentSize, 0);
    const drawCount = Math.min(ownDeficit, drawsFirst ? bankSize : Math.max(bankSize - opponentDeficit, 0));
    const nextBankSize = Math.max(bankSize - ownDeficit - opponentDeficit, 0);
    const firstEmptiesBank = bankSize <= (drawsFirst ? ownDeficit : opponentDeficit);
    const trumpRecipient = nextBankSize > 0 ? 0 : firstEmptiesBank === drawsFirst ? 1 : 2;
    const faceUpTrump =
      bankSize && 1 + (afterstate.bank[0] - LOWEST_TRUMP) * RECIPIENT_COUNT + trumpRecipient;
    this.addFeature(bankSize, BANK_SIZE_COUNT);
    this.addPair(nextBankSize, BANK_SIZE_COUNT, Number(drawsFirst), 2);
    this.addPair(drawCount, DRAW_COUNTS, bankSize - nextBankSize - drawCount, DRAW_COUNTS);
    this.addFeature(faceUpTrump, 1 + RANKS.length * RECIPIENT_COUNT);
    this.addPair(bucketHandSize(ownSize), HAND_BUCKET_COUNT, bucketHandSize(opponentSize), HAND_BUCKET_COUNT);
  }
}
