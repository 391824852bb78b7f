// Card numbers, and sets of them as bits.

/**
 * A card's index in KozelGameCard.createSortedDeck: 27 plain cards, then 9 trumps. With this numbering,
 * the relations between cards do not depend on the trump suit.
 */
export type CardId = number;

export const DECK_SIZE = 36;
export const LOWEST_TRUMP: CardId = 27;
export const NO_CARD: CardId = -1;

// Lookup tables avoid a mispredicted branch on whether a card is a trump. END_ROUND has a bit too.
const PLAIN_BIT = Int32Array.from({ length: DECK_SIZE + 1 }, (_, id) => (id < LOWEST_TRUMP ? 1 << id : 0));
const TRUMP_BIT = PLAIN_BIT.map((plainBit, id) => (plainBit ? 0 : 1 << (id - LOWEST_TRUMP)));
/** The population count of each 10-bit integer. */
const POPCOUNT_TABLE = new Uint8Array(1024);
for (let bits = 1; bits < POPCOUNT_TABLE.length; bits++)
  POPCOUNT_TABLE[bits] = POPCOUNT_TABLE[bits >> 1] + (bits & 1);

function countBits(bits: number): number {
  return POPCOUNT_TABLE[bits & 511] + POPCOUNT_TABLE[(bits >> 9) & 511] + POPCOUNT_TABLE[bits >> 18];
}

function findHighestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

type Mutator = "add" | "addAll" | "remove" | "popLowest" | "clear" | "assign";
/** The type of a shared mask. */
export type ReadonlyCardSet = Readonly<Omit<CardSet, Mutator>>;

/** A bit set of cards. It has two words, because JavaScript's bitwise operators are 32-bit. */
export class CardSet implements Iterable<CardId> {
  constructor(
    public plainBits: number = 0,
    public trumpBits: number = 0,
  ) {}

  static from(cards: Iterable<CardId>): CardSet {
    const set = new CardSet();
    for (const card of cards) set.add(card);
    return set;
  }

  get size(): number {
    return countBits(this.plainBits) + POPCOUNT_TABLE[this.trumpBits];
  }

  get trumpCount(): number {
    return POPCOUNT_TABLE[this.trumpBits];
  }

  /** `rankIndex` is 0 for a six. */
  countPlainOfRank(rankIndex: number): number {
    return POPCOUNT_TABLE[(this.plainBits >> (3 * rankIndex)) & 7];
  }

  /** Returns the size of the intersection without allocating it. */
  countIntersection(other: ReadonlyCardSet): number {
    return countBits(this.plainBits & other.plainBits) + POPCOUNT_TABLE[this.trumpBits & other.trumpBits];
  }

  isEmpty(): boolean {
    return (this.plainBits | this.trumpBits) === 0;
  }

  has(card: CardId): boolean {
    return ((this.plainBits & PLAIN_BIT[card]) | (this.trumpBits & TRUMP_BIT[card])) !== 0;
  }

  getLowest(): CardId {
    if (this.plainBits !== 0) return findHighestBit(this.plainBits & -this.plainBits);
    return this.trumpBits === 0 ? NO_CARD : LOWEST_TRUMP + findHighestBit(this.trumpBits & -this.trumpBits);
  }

  getHighestIn(mask: ReadonlyCardSet): CardId {
    const trumpBits = this.trumpBits & mask.trumpBits;
    if (trumpBits !== 0) return LOWEST_TRUMP + findHighestBit(trumpBits);
    return findHighestBit(this.plainBits & mask.plainBits);
  }

  intersection(other: ReadonlyCardSet): CardSet {
    return new CardSet(this.plainBits & other.plainBits, this.trumpBits & other.trumpBits);
  }

  difference(other: ReadonlyCardSet): CardSet {
    return new CardSet(this.plainBits & ~other.plainBits, this.trumpBits & ~other.trumpBits);
  }

  copy(): CardSet {
    return new CardSet(this.plainBits, this.trumpBits);
  }

  add(card: CardId): void {
    this.plainBits |= PLAIN_BIT[card];
    this.trumpBits |= TRUMP_BIT[card];
  }

  addAll(other: ReadonlyCardSet): void {
    this.plainBits |= other.plainBits;
    this.trumpBits |= other.trumpBits;
  }

  remove(card: CardId): void {
    this.plainBits &= ~PLAIN_BIT[card];
    this.trumpBits &= ~TRUMP_BIT[card];
  }

  /** Removes and returns the lowest card. A loop over this is faster than the iterator. */
  popLowest(): CardId {
    const card = this.getLowest();
    if (this.plainBits !== 0) this.plainBits &= this.plainBits - 1;
    else this.trumpBits &= this.trumpBits - 1;
    return card;
  }

  clear(): void {
    this.plainBits = this.trumpBits = 0;
  }

  assign(other: ReadonlyCardSet): void {
    this.plainBits = other.plainBits;
    this.trumpBits = other.trumpBits;
  }

  *[Symbol.iterator](): Iterator<CardId> {
    for (const remaining = this.copy(); !remaining.isEmpty();) yield remaining.popLowest();
  }
}
