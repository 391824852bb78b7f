// Dynamic programming for perfect memory, on a board where every value occurs twice. In a state, n pairs remain
// and k unmatched cards are known, so a new card matches a known one with probability p = k / (2n - k).

/** Evaluates a recurrence over (n, k) with two rolling rows, because a 100 by 100 board has 12 million states. */
export function solveRecurrence(
  pairCount: number,
  computeEntry: (n: number, k: number, row: Float64Array, previousRow: Float64Array) => number,
): number {
  let row = new Float64Array(pairCount + 3);
  let previousRow = new Float64Array(pairCount + 3);
  for (let n = 1; n <= pairCount; n++) {
    [row, previousRow] = [previousRow, row];
    for (let k = n; k >= 0; k--) row[k] = computeEntry(n, k, row, previousRow);
  }
  return row[0];
}

/** Returns the expected number of turns, of two cards each, for a single player. */
export function computeExpectedTurns(pairCount: number): number {
  return solveRecurrence(pairCount, (n, k, row, previousRow) => {
    const p = k / (2 * n - k);
    const knownMatchTerm = k > 0 ? p * previousRow[k - 1] : 0;
    if (k === n) return 1 + knownMatchTerm;
    // The second card matches the first, or matches a known card (one more turn), or is new.
    const total = previousRow[k] + k * (1 + previousRow[k]) + 2 * (n - k - 1) * row[k + 2];
    return 1 + knownMatchTerm + (1 - p) * (total / (2 * n - k - 1));
  });
}
