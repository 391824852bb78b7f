// The hidden layer's pre-activations, updated incrementally as in NNUE. The arithmetic is SWAR: one 64-bit
// addition adds four 16-bit weights, and V8 compiles BigInt operations between typed arrays to machine words.

import { ACTIVE_FEATURE_COUNT } from "./FeatureEncoder";

/** In units, which form pairs of a gate and a value. */
export const HIDDEN_SIZE = 256;
/** A quantized input weight is in [0, 2 * WEIGHT_ZERO_POINT], so that a sum of active rows fits in 16 bits. */
export const WEIGHT_ZERO_POINT = 900;
export const ACCUMULATOR_ZERO_POINT = WEIGHT_ZERO_POINT * ACTIVE_FEATURE_COUNT;

const WORDS_PER_ROW = HIDDEN_SIZE / 4;
/** Changed features per pass over the words. More passes cost more stores, and fewer spill registers. */
const CHANGES_PER_PASS = 3;

export class Accumulator {
  private readonly words: BigUint64Array;
  /** The sum of the active rows for each unit, offset by ACCUMULATOR_ZERO_POINT. */
  readonly values: Uint16Array;
  private readonly activeIndices: Int32Array = new Int32Array(ACTIVE_FEATURE_COUNT);
  private readonly addedRows: Uint16Array = new Uint16Array(ACTIVE_FEATURE_COUNT + CHANGES_PER_PASS);
  private readonly removedRows: Uint16Array = new Uint16Array(ACTIVE_FEATURE_COUNT + CHANGES_PER_PASS);

  /** Every feature starts at row 0. `weights` must not change afterwards. */
  constructor(private readonly weights: BigUint64Array) {
    this.words = weights.slice(0, WORDS_PER_ROW).map((word) => word * BigInt(ACTIVE_FEATURE_COUNT));
    this.values = new Uint16Array(this.words.buffer);
  }

  /** Applies only the features that differ from the previous call, as sibling moves share most rows. */
  update(indices: Int32Array): void {
    const { activeIndices, addedRows, removedRows, words, weights } = this;
    let changeCount = 0;
    for (let feature = 0; feature < indices.length; feature++) {
      const row = (addedRows[changeCount] = indices[feature]);
      const previousRow = (removedRows[changeCount] = activeIndices[feature]);
      activeIndices[feature] = row;
      // Branchless: the sign bit is set exactly when the rows differ.
      changeCount -= (0 - (row ^ previousRow)) >> 31;
    }
    // The last pass is padded with changes that cancel.
    for (let index = changeCount; index < changeCount + CHANGES_PER_PASS; index++)
      addedRows[index] = removedRows[index] = 0;
    for (let index = 0; index < changeCount; index += CHANGES_PER_PASS) {
      const added0 = addedRows[index] * WORDS_PER_ROW;
      const added1 = addedRows[index + 1] * WORDS_PER_ROW;
      const added2 = addedRows[index + 2] * WORDS_PER_ROW;
      const removed0 = removedRows[index] * WORDS_PER_ROW;
      const removed1 = removedRows[index + 1] * WORDS_PER_ROW;
      const removed2 = removedRows[index + 2] * WORDS_PER_ROW;
      for (let word = 0; word < WORDS_PER_ROW; word++) {
        const added = weights[added0 + word] + weights[added1 + word] + weights[added2 + word];
        words[word] += added - weights[removed0 + word] - weights[removed1 + word] - weights[removed2 + word];
      }
    }
  }
}
