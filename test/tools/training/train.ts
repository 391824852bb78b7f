// Remakes the network's weights:  npm run train
// After an interruption, the same command continues from its last checkpoint.

import { rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { GAMES_PER_BATCH, trainNetwork } from "./trainNetwork";

const BATCH_COUNT = 48_000;
const CHECKPOINT_PATH = ".build/training.checkpoint";

trainNetwork({
  batchCount: BATCH_COUNT,
  workerCount: availableParallelism(),
  checkpointPath: CHECKPOINT_PATH,
  checkpointInterval: 1000,
  onCheckpoint: (count) =>
    console.log(`${count * GAMES_PER_BATCH} of ${BATCH_COUNT * GAMES_PER_BATCH} games`),
}).then((weights) => {
  writeFileSync(require.resolve("#weights"), weights);
  rmSync(CHECKPOINT_PATH);
});
