// Zwick and Paterson's optimal strategy for two players, restricted to turns that reveal a new card.
// n, k and p are as in expectedValues.ts.

import { solveRecurrence } from "./expectedValues";

/** Returns the offset of row `n` in a triangular array. */
function getRowOffset(n: number): number {
  return (n * (n + 1)) / 2;
}

export class TwoPlayerPolicy {
  /** In pairs: the first player's expected margin on a board of `maxPairCount`, if both follow the policy. */
  readonly expectedScoreMargin: number;
  private readonly flipKnownTable: Uint8Array;

  /** Solves the recurrence up to `maxPairCount`. Above 15 pairs, its solution is always a parity rule. */
  constructor(private readonly maxPairCount: number = 15) {
    const table = (this.flipKnownTable = new Uint8Array(getRowOffset(maxPairCount + 1)));
    this.expectedScoreMargin = solveRecurrence(maxPairCount, (n, k, row, previousRow) => {
      const p = k / (2 * n - k);
      const knownMatchTerm = k > 0 ? p * (1 + previousRow[k - 1]) : 0;
      if (k === n) return knownMatchTerm;
      const lossIfNew = ((k - 1) * (1 + previousRow[k]) + 2 * (n - k - 1) * row[k + 2]) / (2 * n - k - 1);
      const lossIfKnown = k > 0 ? row[k + 1] : Infinity;
      table[getRowOffset(n) + k] = Number(lossIfKnown < lossIfNew);
      return knownMatchTerm - (1 - p) * Math.min(lossIfKnown, lossIfNew);
    });
  }

  /** Whether to flip a known card second, after a new first card that matches no known card. */
  shouldFlipKnownCard(n: number, k: number): boolean {
    if (n > this.maxPairCount) return k > 0 && (n + k) % 2 === 0;
    return this.flipKnownTable[getRowOffset(n) + k] === 1;
  }
}
