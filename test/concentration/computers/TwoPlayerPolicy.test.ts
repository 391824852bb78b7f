import { computeExpectedTurns } from "../../../src/concentration/computers/expectedValues";
import { TwoPlayerPolicy } from "../../../src/concentration/computers/TwoPlayerPolicy";

/** Returns the current player's expected margin for each second card, by direct recursion. */
function computeActionValues(n, k) {
  const p = k / (2 * n - k);
  const known = k > 0 ? p * (1 + computeMargin(n - 1, k - 1)) : 0;
  if (k === n) return { flipKnown: -Infinity, flipNew: known };
  const expectedLoss =
    (k - 1) * (1 + computeMargin(n - 1, k)) + (k + 1 < n ? 2 * (n - k - 1) * computeMargin(n, k + 2) : 0);
  return {
    flipKnown: k > 0 ? known - (1 - p) * computeMargin(n, k + 1) : -Infinity,
    flipNew: known - ((1 - p) * expectedLoss) / (2 * n - k - 1),
  };
}

const computeMargin = (n, k) => (n === 0 ? 0 : Math.max(...Object.values(computeActionValues(n, k))));

test("the expected margin is 1 for one pair and -2/3 for two", () => {
  expect(new TwoPlayerPolicy(1).expectedScoreMargin).toBe(1);
  expect(new TwoPlayerPolicy(2).expectedScoreMargin).toBeCloseTo(-2 / 3, 12);
});

test.each([3, 4, 5, 6])("follows the recurrence for %i pairs", (n) => {
  const policy = new TwoPlayerPolicy(n);
  expect(policy.expectedScoreMargin).toBeCloseTo(computeMargin(n, 0), 12);
  for (let k = 0; k < n; k++) {
    const { flipKnown, flipNew } = computeActionValues(n, k);
    expect(policy.shouldFlipKnownCard(n, k) ? flipKnown : flipNew).toBeCloseTo(computeMargin(n, k), 12);
  }
});

test("the parity rule for many pairs agrees with the recurrence, up to the largest board", () => {
  const [parityPolicy, solvedPolicy] = [new TwoPlayerPolicy(), new TwoPlayerPolicy(5000)];
  const differences = [];
  for (let n = 1; n <= 5000; n++) {
    for (let k = 0; k < n; k++) {
      if (parityPolicy.shouldFlipKnownCard(n, k) !== solvedPolicy.shouldFlipKnownCard(n, k))
        differences.push([n, k]);
    }
  }
  expect(differences).toEqual([]);
});

test.each([
  [1, 1],
  [2, 8 / 3],
  [3, 13 / 3],
  [8, 12.393],
])("alone, perfect memory clears %i pairs in %d turns", (pairs, turns) => {
  expect(computeExpectedTurns(pairs)).toBeCloseTo(turns, 3);
});
