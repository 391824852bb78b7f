// Backpropagation of the log loss through the quantized network (a straight-through estimator), and AdamW.

import { ACCUMULATOR_ZERO_POINT, HIDDEN_SIZE } from "../../../src/kozel/engine/network/Accumulator";
import { type ValueNetwork, WEIGHT_SCALE } from "../../../src/kozel/engine/network/ValueNetwork";
import { INPUT_COUNT, quantizeWeights, type TrainingState } from "./TrainingState";

/** Fixed-point steps per unit of gradient. */
const GRADIENT_SCALE = 2 ** 17;
const FIRST_MOMENT_DECAY = 0.9;
const SECOND_MOMENT_DECAY = 0.998;
/** In units of gradient summed over a batch. It damps the steps of rows that are rarely active. */
const ADAM_EPSILON = 0.02;
const WEIGHT_DECAY = 0.03;

// V8 folds a local constant into the loops, but not an imported one.
const UNIT_COUNT = HIDDEN_SIZE;
const activeUnits = new Uint16Array(UNIT_COUNT / 2);
const unitGradients = new Int32Array(UNIT_COUNT);

/** Adds to `gradient` the ascent direction for the last evaluation of `network`. `error` is target - prediction. */
export function accumulateGradient(
  network: ValueNetwork,
  outputWeights: Float32Array,
  error: number,
  gradient: Int32Array,
): void {
  const { values } = network.accumulator;
  const { activeIndices, headIndex } = network.encoder;
  const [zeroPoint, inverseScale] = [ACCUMULATOR_ZERO_POINT, 1 / WEIGHT_SCALE];
  const [headOffset, scaledError] = [headIndex * UNIT_COUNT, error * GRADIENT_SCALE];
  const gradientOffset = INPUT_COUNT + headOffset;
  // Only a positive gate has a gradient.
  let activeCount = 0;
  for (let unit = 0; unit < UNIT_COUNT; unit += 2) {
    activeUnits[activeCount] = unit;
    activeCount -= (zeroPoint - values[unit]) >> 31;
  }
  for (let index = 0; index < activeCount; index++) {
    const unit = activeUnits[index];
    const gate = (values[unit] - zeroPoint) * inverseScale;
    const value = (values[unit + 1] - zeroPoint) * inverseScale;
    const productWeight = outputWeights[headOffset + unit];
    unitGradients[unit] = scaledError * (value * productWeight + outputWeights[headOffset + unit + 1]);
    unitGradients[unit + 1] = scaledError * gate * productWeight;
    gradient[gradientOffset + unit] += (scaledError * gate * value) | 0;
    gradient[gradientOffset + unit + 1] += (scaledError * gate) | 0;
  }
  for (let feature = 0; feature < activeIndices.length; feature += 2) {
    // The masks let V8 omit its overflow checks.
    const firstOffset = (activeIndices[feature] & 0xffff) * UNIT_COUNT;
    const secondOffset = (activeIndices[feature + 1] & 0xffff) * UNIT_COUNT;
    for (let index = 0; index < activeCount; index++) {
      const unit = activeUnits[index];
      const gateGradient = unitGradients[unit];
      const valueGradient = unitGradients[unit + 1];
      gradient[firstOffset + unit] += gateGradient;
      gradient[firstOffset + unit + 1] += valueGradient;
      gradient[secondOffset + unit] += gateGradient;
      gradient[secondOffset + unit + 1] += valueGradient;
    }
  }
}

/** Applies and clears the gradients of the parameters in [start, end). */
export function applyGradients(state: TrainingState, start: number, end: number, learningRate: number): void {
  const { parameters, firstMoments, secondMoments } = state;
  const [total, ...others] = state.gradients;
  for (const gradient of others) {
    for (let index = start; index < end; index++) total[index] += gradient[index];
  }
  const retention = 1 - learningRate * WEIGHT_DECAY;
  for (let index = start; index < end; index++) {
    // The offset keeps the moments of inactive rows out of the slow subnormal range.
    const slope = total[index] / GRADIENT_SCALE + 1e-12;
    const mean = FIRST_MOMENT_DECAY * firstMoments[index] + (1 - FIRST_MOMENT_DECAY) * slope;
    const square = SECOND_MOMENT_DECAY * secondMoments[index] + (1 - SECOND_MOMENT_DECAY) * slope * slope;
    firstMoments[index] = mean;
    secondMoments[index] = square;
    parameters[index] =
      retention * parameters[index] + (learningRate * mean) / (Math.sqrt(square) + ADAM_EPSILON);
  }
  for (const gradient of state.gradients) gradient.fill(0, start, end);
  quantizeWeights(state, start, end);
}
