// Synchronous data-parallel training. The result depends on neither the worker count nor interruptions.

import { once } from "node:events";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { Worker } from "node:worker_threads";
import { WEIGHT_ZERO_POINT } from "../../../src/kozel/engine/network/Accumulator";
import { WEIGHT_SCALE } from "../../../src/kozel/engine/network/ValueNetwork";
import { Random } from "../../../src/util/Random";
import {
  createTrainingState,
  INPUT_COUNT,
  PARAMETER_COUNT,
  POLICY_ENTRY_COUNT,
  quantizeWeights,
  type TrainingState,
} from "./TrainingState";
import type { PlayTask, Task } from "./worker";

/** The learning rate rises linearly over this many batches, then falls linearly to zero. */
const WARMUP_BATCH_COUNT = 200;
/** The width of the uniform distribution of initial input weights. */
const INITIAL_RANGE = 0.1;
/** The policy tables are counted over this final fraction of a stage, when the network is strong. */
const POLICY_FRACTION = 0.05;
/** The minimum distance of a policy entry from 0 and 1, so that no single move excludes an opponent type. */
const POLICY_EPSILON = 0.003;
const CHECKPOINT_ARRAYS = [
  "firstStageWeights",
  "parameters",
  "firstMoments",
  "secondMoments",
  "policyCounts",
] as const;

export interface Stage extends Pick<PlayTask, "league" | "seed"> {
  readonly batchCount: number;
  readonly gamesPerBatch: number;
  readonly peakLearningRate: number;
}

export interface TrainingOptions {
  readonly stages: readonly [Stage, Stage];
  readonly workerCount: number;
  readonly checkpointPath: string;
  /** In batches. */
  readonly checkpointInterval: number;
  readonly onCheckpoint: (completedCount: number, batchCount: number) => void;
}

function initializeParameters({ parameters }: TrainingState): void {
  const random = new Random(0);
  for (let index = 0; index < PARAMETER_COUNT; index++)
    parameters[index] =
      index < INPUT_COUNT ? (random.nextFloat() - 0.5) * INITIAL_RANGE : index & 2 ? 0.05 : -0.05;
}

function serializeNetwork({ parameters, quantizedInput }: TrainingState): Buffer {
  return Buffer.concat(
    [parameters.slice(INPUT_COUNT), quantizedInput].map(({ buffer }) => new Uint8Array(buffer)),
  );
}

/** The second stage starts from the first one's weights as weights.bin stores them, with a new optimizer. */
function startSecondStage(state: TrainingState): void {
  const { parameters, quantizedInput, firstMoments, secondMoments, policyCounts } = state;
  state.firstStageWeights.set(serializeNetwork(state));
  quantizedInput.forEach(
    (weight, index) => (parameters[index] = (weight - WEIGHT_ZERO_POINT) / WEIGHT_SCALE),
  );
  for (const array of [firstMoments, secondMoments, policyCounts]) array.fill(0);
}

/** Returns the number of completed batches. */
function loadCheckpoint(state: TrainingState, path: string): number {
  const { completedCount, arrays } = deserialize(readFileSync(path));
  CHECKPOINT_ARRAYS.forEach((name, index) => state[name].set(arrays[index]));
  return completedCount;
}

function saveCheckpoint(state: TrainingState, path: string, completedCount: number): void {
  const arrays = CHECKPOINT_ARRAYS.map((name) => state[name].slice());
  writeFileSync(`${path}.tmp`, serialize({ completedCount, arrays }));
  renameSync(`${path}.tmp`, path);
}

/** Returns the contents of weights.bin, in the layout that loadWeights.ts reads. */
function serializeWeights(state: TrainingState): Buffer {
  const { firstStageWeights, policyCounts } = state;
  const policies = Float32Array.from({ length: POLICY_ENTRY_COUNT }, (_, index) => {
    const frequency = (policyCounts[2 * index + 1] + 0.5) / (policyCounts[2 * index] + 1);
    return POLICY_EPSILON + (1 - 2 * POLICY_EPSILON) * frequency;
  });
  return Buffer.concat([firstStageWeights, serializeNetwork(state), new Uint8Array(policies.buffer)]);
}

/** Trains from the checkpoint if there is one, and returns the contents of weights.bin. */
export async function trainNetwork(options: TrainingOptions): Promise<Buffer> {
  const { stages, workerCount, checkpointPath } = options;
  const state = createTrainingState(workerCount);
  initializeParameters(state);
  let completedCount = existsSync(checkpointPath) ? loadCheckpoint(state, checkpointPath) : 0;
  quantizeWeights(state, 0, PARAMETER_COUNT);

  const workers = state.gradients.map(
    (_, workerIndex) => new Worker(join(__dirname, "worker.js"), { workerData: { state, workerIndex } }),
  );
  const runTask = (task: Task) =>
    Promise.all(workers.map((worker) => (worker.postMessage(task), once(worker, "message"))));
  const batches = stages.flatMap((stage) =>
    Array.from({ length: stage.batchCount }, (_, batch) => ({ stage, batch })),
  );
  for (const { stage, batch } of batches.slice(completedCount)) {
    const { league, seed, batchCount, gamesPerBatch: gameCount, peakLearningRate } = stage;
    if (batch === 0 && completedCount > 0) startSecondStage(state);
    const remainingFraction = 1 - batch / batchCount;
    const countsPolicy = remainingFraction <= POLICY_FRACTION;
    state.claimedGameCount[0] = 0;
    await runTask({ kind: "play", league, seed, firstGame: batch * gameCount, gameCount, countsPolicy });
    const warmup = Math.min((batch + 1) / WARMUP_BATCH_COUNT, 1);
    await runTask({ kind: "update", learningRate: peakLearningRate * warmup * remainingFraction });
    if (++completedCount % options.checkpointInterval !== 0) continue;
    saveCheckpoint(state, checkpointPath, completedCount);
    options.onCheckpoint(completedCount, batches.length);
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
  return serializeWeights(state);
}
