import { join } from "node:path";
import { Random } from "../../../src";
import { ValueNetwork } from "../../../src/kozel/engine/network/ValueNetwork";
import { createTempDirectory, ROOT } from "../../support/programs";
import { dealRandomPosition } from "../randomPlay";
import { accumulateGradient, applyGradients } from "./gradientDescent";
import { createTrainingState, getWeights, PARAMETER_COUNT, quantizeWeights } from "./TrainingState";
import { spawnSync } from "node:child_process";

const STAGES = ["capped", "uncapped"].map((league) => ({
  league,
  seed: 1,
  batchCount: 2,
  gamesPerBatch: 64,
  peakLearningRate: 0.002,
}));

/** Trains in a child process from the compiled tools, which its workers need, and returns a hash of the weights. */
function runTraining(workerCount, checkpointPath, exitBatch = 0) {
  const script = `require("./.build/test/tools/training/trainNetwork")
    .trainNetwork({ stages: ${JSON.stringify(STAGES)}, workerCount: ${workerCount}, checkpointPath: process.argv[1], checkpointInterval: 1,
      onCheckpoint: (count) => count === ${exitBatch} && process.exit() })
    .then((weights) => console.log(crypto.hash("md5", weights)))`;
  return spawnSync(process.execPath, ["-e", script, checkpointPath], { cwd: ROOT, encoding: "utf8" }).stdout;
}

test("the weights depend on neither the worker count nor an interruption", () => {
  const [firstPath, secondPath] = [0, 1].map(() => join(createTempDirectory(), "checkpoint"));
  const expectedHash = runTraining(1, firstPath);
  expect([expectedHash, runTraining(3, secondPath, 2)]).toEqual([expect.stringMatching(/^\w{32}\n$/), ""]);
  expect(runTraining(2, secondPath)).toBe(expectedHash);
});

test.each([0.9, 0.2])("gradient steps move an evaluation towards the target %d", (target) => {
  const [state, random] = [createTrainingState(1), new Random(1)];
  state.parameters.forEach((_, index) => (state.parameters[index] = (random.nextFloat() - 0.5) / 10));
  quantizeWeights(state, 0, PARAMETER_COUNT);
  const [position, weights] = [dealRandomPosition(random), getWeights(state)];
  const errors = Array.from({ length: 20 }, () => {
    const network = new ValueNetwork(weights, 0, false);
    const error = target - network.evaluateMove(position, position.generateMoves().getLowest());
    accumulateGradient(network, weights.output, error, state.gradients[0]);
    applyGradients(state, 0, PARAMETER_COUNT, 0.003);
    return Math.abs(error);
  });
  expect(Math.min(...errors)).toBeLessThan(errors[0] / 4);
});
