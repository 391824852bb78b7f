// Remakes the network's weights:  npm run train
// After an interruption, the same command continues from its last checkpoint.

import { rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { trainNetwork } from "./trainNetwork";

const CHECKPOINT_PATH = ".build/training.checkpoint";

trainNetwork({
  stages: [
    { league: "capped", seed: 1, batchCount: 48_000, gamesPerBatch: 128, peakLearningRate: 0.002 },
    { league: "uncapped", seed: 4, batchCount: 16_000, gamesPerBatch: 256, peakLearningRate: 0.0012 },
  ],
  workerCount: availableParallelism(),
  checkpointPath: CHECKPOINT_PATH,
  checkpointInterval: 1000,
  onCheckpoint: (completedCount, batchCount) => console.log(`${completedCount} of ${batchCount} batches`),
}).then((weights) => {
  writeFileSync(require.resolve("#weights"), weights);
  rmSync(CHECKPOINT_PATH);
});
