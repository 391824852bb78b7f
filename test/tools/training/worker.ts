// One training thread. Each batch has two phases: all workers play games, then each updates its share of the weights.

import { parentPort, workerData } from "node:worker_threads";
import { ValueNetwork } from "../../../src/kozel/engine/network/ValueNetwork";
import { Random } from "../../../src/util/Random";
import { accumulateGradient, applyGradients } from "./gradientDescent";
import { LEAGUES, type Player } from "./leagues";
import { playTrainingGame } from "./selfPlay";
import { getWeights, PARAMETER_COUNT, type TrainingState } from "./TrainingState";

export interface PlayTask {
  readonly kind: "play";
  readonly league: keyof typeof LEAGUES;
  readonly seed: number;
  readonly firstGame: number;
  readonly gameCount: number;
  readonly countsPolicy: boolean;
}

export type Task = PlayTask | { readonly kind: "update"; readonly learningRate: number };

const { state, workerIndex } = workerData as { state: TrainingState; workerIndex: number };
const weights = getWeights(state);
const gradient = state.gradients[workerIndex];
const getBoundary = (index: number) => Math.floor((index * PARAMETER_COUNT) / state.gradients.length);

function playGames({ league, seed, firstGame, gameCount, countsPolicy }: PlayTask): void {
  // An accumulator is invalid once the weights change, so each batch has new networks.
  const networks = new Map<string, ValueNetwork>();
  const context = {
    getNetwork: (seat: number, { headGroup, isCapped = false }: Player) =>
      networks.getOrInsertComputed(
        `${seat} ${headGroup} ${isCapped}`,
        () => new ValueNetwork(weights, headGroup, isCapped),
      ),
    onError: (network: ValueNetwork, error: number) =>
      accumulateGradient(network, weights.output, error, gradient),
    policyCounts: countsPolicy ? state.policyCounts : undefined,
  };
  for (let index; (index = Atomics.add(state.claimedGameCount, 0, 1)) < gameCount;) {
    const random = new Random(seed, 1 + firstGame + index);
    playTrainingGame(LEAGUES[league](random), context, random);
  }
}

parentPort?.on("message", (task: Task) => {
  if (task.kind === "play") playGames(task);
  else applyGradients(state, getBoundary(workerIndex), getBoundary(workerIndex + 1), task.learningRate);
  parentPort?.postMessage(undefined);
});
