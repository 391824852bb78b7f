// A direct-mapped, always-replace transposition table. Keys are exact, so a collision never corrupts a proof.

import { getOtherSeat, type MoveId, type Position } from "../../rules/Position";

const { imul } = Math;
/** Three words of key, and one of data. */
const WORDS_PER_ENTRY = 4;
/** Each bound is stored in 11 bits, as a score plus this offset. */
const SCORE_OFFSET = 1024;
const SCORE_MASK = 2 * SCORE_OFFSET - 1;

/** Stores perfect-information positions whose table is empty. */
export class TranspositionTable {
  private readonly words: Int32Array;
  private readonly key: Int32Array = new Int32Array(3);

  /** The table has 2 ** `indexBits` entries. */
  constructor(private readonly indexBits: number) {
    this.words = new Int32Array(WORDS_PER_ENTRY << indexBits);
  }

  probe(position: Position): { lowerBound: number; upperBound: number; bestMove: MoveId } | undefined {
    const { words, key } = this;
    const index = this.computeIndex(position);
    if (words[index] !== key[0] || words[index + 1] !== key[1] || words[index + 2] !== key[2])
      return undefined;
    const data = words[index + 3];
    const lowerBound = (data & SCORE_MASK) - SCORE_OFFSET;
    return { lowerBound, upperBound: ((data >> 11) & SCORE_MASK) - SCORE_OFFSET, bestMove: data >> 22 };
  }

  store(position: Position, lowerBound: number, upperBound: number, bestMove: MoveId): void {
    const { words, key } = this;
    const index = this.computeIndex(position);
    for (let word = 0; word < key.length; word++) words[index + word] = key[word];
    words[index + 3] = (lowerBound + SCORE_OFFSET) | ((upperBound + SCORE_OFFSET) << 11) | (bestMove << 22);
  }

  /** Writes the key of `position` to `key`, and returns the index of its entry by multiplicative hashing. */
  private computeIndex({ hands, leader, bank, bankSize }: Position): number {
    const { key } = this;
    const leaderHand = hands[leader];
    const defenderHand = hands[getOtherSeat(leader)];
    key[0] = leaderHand.plainBits | (leader << 27);
    key[1] = defenderHand.plainBits;
    key[2] = leaderHand.trumpBits | (defenderHand.trumpBits << 9) | ((bankSize && bank[0]) << 18);
    const hash = imul(key[0], 0x9e3779b1) + imul(key[1], 0x85ebca6b) + imul(key[2], 0xc2b2ae35);
    return (hash >>> (32 - this.indexBits)) * WORDS_PER_ENTRY;
  }
}
