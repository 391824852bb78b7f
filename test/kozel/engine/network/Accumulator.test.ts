import fc from "fast-check";
import { Random } from "../../../../src";
import {
  Accumulator,
  HIDDEN_SIZE,
  WEIGHT_ZERO_POINT,
} from "../../../../src/kozel/engine/network/Accumulator";
import { ACTIVE_FEATURE_COUNT } from "../../../../src/kozel/engine/network/FeatureEncoder";

test("after any sequence of updates, each value is the plain sum of the active rows", async () => {
  const random = new Random(1);
  // Row 1 has the maximum weight and row 2 the minimum, so that a carry between lanes would show.
  const weights = Uint16Array.from({ length: 5 * HIDDEN_SIZE }, () =>
    random.nextInt(2 * WEIGHT_ZERO_POINT + 1),
  );
  weights.fill(2 * WEIGHT_ZERO_POINT, HIDDEN_SIZE, 2 * HIDDEN_SIZE).fill(0, 2 * HIDDEN_SIZE, 3 * HIDDEN_SIZE);
  const accumulator = new Accumulator(new BigUint64Array(weights.buffer));
  const rowLists = fc.oneof(
    fc.array(fc.nat(4), { minLength: ACTIVE_FEATURE_COUNT, maxLength: ACTIVE_FEATURE_COUNT }),
    fc.nat(4).map((row) => Array(ACTIVE_FEATURE_COUNT).fill(row)),
  );
  await fc.assert(
    fc.property(rowLists, (rows) => {
      accumulator.update(Int32Array.from(rows));
      return accumulator.values.every(
        (value, unit) => value === rows.reduce((sum, row) => sum + weights[row * HIDDEN_SIZE + unit], 0),
      );
    }),
  );
});
