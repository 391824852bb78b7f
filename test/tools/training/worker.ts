// One training thread. Each batch has two phases: all workers play games, then each updates its share of the weights.

import { parentPort, workerData } from "node:worker_threads";
import { HEAD_GROUP_COUNT } from "../../../src/kozel/engine/network/FeatureEncoder";
import { ValueNetwork } from "../../../src/kozel/engine/network/ValueNetwork";
import { Random } from "../../../src/util/Random";
import { accumulateGradient, applyGradients } from "./gradientDescent";
import { playTrainingGame } from "./selfPlay";
import { getWeights, PARAMETER_COUNT, type TrainingState } from "./TrainingState";

export type Task =
  | {
      readonly kind: "play";
      readonly firstGame: number;
      readonly gameCount: number;
      readonly countsPolicy: boolean;
    }
  | { readonly kind: "update"; readonly learningRate: number };

const TRAINING_SEED = 1;

const { state, workerIndex } = workerData as { state: TrainingState; workerIndex: number };
const weights = getWeights(state);
const gradient = state.gradients[workerIndex];
const getBoundary = (index: number) => Math.floor((index * PARAMETER_COUNT) / state.gradients.length);

function playGames(firstGame: number, gameCount: number, countsPolicy: boolean): void {
  const context = {
    // An accumulator is invalid once the weights change, so each batch has new networks.
    networks: [0, 1].map(() =>
      Array.from({ length: HEAD_GROUP_COUNT }, (_, group) => new ValueNetwork(weights, group)),
    ),
    onError: (network: ValueNetwork, error: number) =>
      accumulateGradient(network, weights.output, error, gradient),
    policyCounts: countsPolicy ? state.policyCounts : undefined,
  };
  for (let index; (index = Atomics.add(state.claimedGameCount, 0, 1)) < gameCount;)
    playTrainingGame(context, new Random(TRAINING_SEED, 1 + firstGame + index));
}

parentPort?.on("message", (task: Task) => {
  if (task.kind === "play") playGames(task.firstGame, task.gameCount, task.countsPolicy);
  else applyGradients(state, getBoundary(workerIndex), getBoundary(workerIndex + 1), task.learningRate);
  parentPort?.postMessage(undefined);
});
