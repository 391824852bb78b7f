// Refits the coach's calibration, on deals that the benchmark never uses:  npm run calibrate

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { Random } from "../../../src";
import { type Estimator, toLogOdds } from "../../../src/kozel/coach/calibration";
import { type FollowedGame, followHints } from "../followHints";
import { SEEDS } from "../opponents";
import { fitLogistic } from "./fitLogistic";

const GAME_COUNT = 1200;

function fitEstimator(games: readonly FollowedGame[], name: Estimator) {
  const samples = games.flatMap(({ estimates, isWon }) =>
    estimates
      .filter(({ estimator }) => estimator === name)
      .map(({ winProbability }) => ({ x: toLogOdds(winProbability), y: Number(isWon) })),
  );
  const { slope, intercept } = fitLogistic(samples);
  return { slope: Number(slope.toFixed(3)), intercept: Number(intercept.toFixed(3)) };
}

async function calibrate(): Promise<void> {
  const random = new Random(SEEDS.calibrationFit);
  const seeds = Array.from({ length: GAME_COUNT }, () => random.nextInt(2 ** 32));
  const shards = Object.values(Object.groupBy(seeds, (_, index) => index % availableParallelism()));
  const messages = shards.map((shard) => once(new Worker(__filename, { workerData: shard }), "message"));
  const games: FollowedGame[] = (await Promise.all(messages)).flat(2);
  const coefficients = { rollouts: fitEstimator(games, "rollouts"), endgame: fitEstimator(games, "endgame") };
  writeFileSync("src/kozel/coach/calibration.json", `${JSON.stringify(coefficients, undefined, 2)}\n`);
  console.log(coefficients);
}

if (isMainThread) void calibrate();
else parentPort?.postMessage(workerData.map(followHints));
