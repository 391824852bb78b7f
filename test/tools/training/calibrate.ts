// Refits the coach's calibration and then its model of ideas, on deals that the benchmark never uses:  npm run calibrate

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { Random } from "../../../src";
import { type Estimator, toLogOdds } from "../../../src/kozel/coach/calibration";
import { POINTS_PER_LOG_ODDS, STAGE_BANK_SIZES, TERMS } from "../../../src/kozel/coach/ideaModel";
import { type FollowedGame, followEndgameHints, followHints } from "../followHints";
import { drawSeeds, SEEDS } from "../opponents";
import { type GapSample, sampleGaps } from "../sampleGaps";
import { fitLogistic } from "./fitLogistic";
import { fitNonNegative } from "./fitNonNegative";

const CALIBRATION_GAME_COUNT = 400;
const ENDGAME_COUNT = 10_000;
const IDEA_GAME_COUNT = 240;
const TASKS = { followHints, followEndgameHints, sampleGaps };

function fitEstimator(games: readonly FollowedGame[], name: Estimator) {
  const samples = games.flatMap(({ estimates, hasWon }) =>
    estimates
      .filter(({ estimator }) => estimator === name)
      .map(({ winProbability }) => ({ x: toLogOdds(winProbability), y: Number(hasWon) })),
  );
  const { slope, intercept } = fitLogistic(samples);
  return { slope: Number(slope.toFixed(3)), intercept: Number(intercept.toFixed(3)) };
}

/** Runs a task for each of `seeds` on every core. Each worker loads the coefficients that are stored at the time. */
async function runInWorkers<T>(task: keyof typeof TASKS, seeds: readonly number[]): Promise<T[]> {
  const shards = Object.values(Object.groupBy(seeds, (_, index) => index % availableParallelism()));
  const messages = shards.map((shard) =>
    once(new Worker(__filename, { workerData: { task, shard } }), "message"),
  );
  return (await Promise.all(messages)).flat(2);
}

/** Writes `fileName` both to the source and to the compiled copy that the workers load. */
function writeCoefficients(fileName: string, coefficients: object): void {
  for (const root of [".", ".build"])
    writeFileSync(`${root}/src/kozel/coach/${fileName}`, JSON.stringify(coefficients, undefined, 2));
  console.log(coefficients);
}

function fitStage(gaps: readonly GapSample[]): number[] {
  const samples = gaps.map(({ differences, chances: [best, alternative], logOdds }) => ({
    features: differences,
    target: POINTS_PER_LOG_ODDS * logOdds,
    // Log-odds are noisy where the game is nearly decided.
    weight: Math.sqrt(best * (1 - best) * alternative * (1 - alternative)),
  }));
  return fitNonNegative(samples).map((weight) => Number(weight.toFixed(1)));
}

async function calibrate(): Promise<void> {
  const random = new Random(SEEDS.calibrationFit);
  const games = await runInWorkers<FollowedGame>("followHints", drawSeeds(random, CALIBRATION_GAME_COUNT));
  const endgameSeeds = Array.from({ length: ENDGAME_COUNT }, (_, index) => index);
  const endgames = await runInWorkers<FollowedGame>("followEndgameHints", endgameSeeds);
  writeCoefficients("calibration.json", {
    rollouts: fitEstimator(games, "rollouts"),
    endgame: fitEstimator(endgames, "endgame"),
  });
  const gaps = (await runInWorkers<GapSample[]>("sampleGaps", drawSeeds(random, IDEA_GAME_COUNT))).flat();
  const weights = STAGE_BANK_SIZES.map((_, index) =>
    fitStage(gaps.filter(({ stageIndex }) => stageIndex === index)),
  );
  const entries = TERMS.map(({ name }, index) => [name, weights.map((stageWeights) => stageWeights[index])]);
  writeCoefficients("ideaWeights.json", Object.fromEntries(entries));
}

if (isMainThread) void calibrate();
else parentPort?.postMessage(workerData.shard.map(TASKS[workerData.task as keyof typeof TASKS]));
