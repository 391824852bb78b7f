import { HIDDEN_SIZE, WEIGHT_ZERO_POINT } from "../../../src/kozel/engine/network/Accumulator";
import { BUCKET_COUNT, FeatureEncoder } from "../../../src/kozel/engine/network/FeatureEncoder";
import { HEAD_GROUPS } from "../../../src/kozel/engine/network/HeadGroup";
import { WEIGHT_SCALE, type Weights } from "../../../src/kozel/engine/network/ValueNetwork";
import { POLICY_TABLE_SIZE } from "../../../src/kozel/engine/network/opponentPolicy";
import { Position } from "../../../src/kozel/rules/Position";

const encoder = new FeatureEncoder();
encoder.encodePosition(new Position(), 0, 0);

/** The parameters are the input weights followed by the output weights. */
export const INPUT_COUNT = encoder.rowCount * HIDDEN_SIZE;
export const PARAMETER_COUNT = INPUT_COUNT + HEAD_GROUPS.length * BUCKET_COUNT * HIDDEN_SIZE;
/** There is one policy table for each opponent type. */
export const POLICY_ENTRY_COUNT = HEAD_GROUPS.length * POLICY_TABLE_SIZE;

const allocate = (byteCount: number) => new SharedArrayBuffer(byteCount);

/** Allocates the memory that the threads share. */
export function createTrainingState(workerCount: number) {
  return {
    parameters: new Float32Array(allocate(4 * PARAMETER_COUNT)),
    firstMoments: new Float32Array(allocate(4 * PARAMETER_COUNT)),
    secondMoments: new Float32Array(allocate(4 * PARAMETER_COUNT)),
    /** For each policy entry, how often the card was considered, then how often it was played. */
    policyCounts: new Int32Array(allocate(8 * POLICY_ENTRY_COUNT)),
    quantizedInput: new Uint16Array(allocate(2 * INPUT_COUNT)),
    /** The output weights and the quantized input weights, as bytes. */
    firstStageWeights: new Uint8Array(allocate(4 * (PARAMETER_COUNT - INPUT_COUNT) + 2 * INPUT_COUNT)),
    /** One per worker. They are fixed-point, so their sum does not depend on which worker played which game. */
    gradients: Array.from({ length: workerCount }, () => new Int32Array(allocate(4 * PARAMETER_COUNT))),
    /** The number of games of the current batch that workers have claimed. */
    claimedGameCount: new Int32Array(allocate(4)),
  };
}

export type TrainingState = ReturnType<typeof createTrainingState>;

export function getWeights({ quantizedInput, parameters }: TrainingState): Weights {
  return { input: new BigUint64Array(quantizedInput.buffer), output: parameters.subarray(INPUT_COUNT) };
}

/** Updates `quantizedInput` from the parameters in [start, end). */
export function quantizeWeights(
  { parameters, quantizedInput }: TrainingState,
  start: number,
  end: number,
): void {
  const [scale, zeroPoint, inputEnd] = [WEIGHT_SCALE, WEIGHT_ZERO_POINT, Math.min(end, INPUT_COUNT)];
  for (let index = start; index < inputEnd; index++) {
    const weight = (parameters[index] * scale + zeroPoint + 0.5) | 0;
    quantizedInput[index] = weight < 0 ? 0 : weight > 2 * zeroPoint ? 2 * zeroPoint : weight;
  }
}
