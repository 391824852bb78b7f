// Loads the output of `npm run train`: the weights after each stage of training, and then the policy tables.

import { readFileSync } from "node:fs";
import { HIDDEN_SIZE } from "./Accumulator";
import { BUCKET_COUNT } from "./FeatureEncoder";
import { HEAD_GROUPS } from "./HeadGroup";
import { POLICY_TABLE_SIZE } from "./opponentPolicy";
import type { Weights } from "./ValueNetwork";

// package.json maps this specifier, because tsc does not copy a binary file to dist.
const { buffer } = new Uint8Array(readFileSync(require.resolve("#weights")));
const policyByteCount = HEAD_GROUPS.length * POLICY_TABLE_SIZE * Float32Array.BYTES_PER_ELEMENT;
const stageByteCount = (buffer.byteLength - policyByteCount) / 2;
const policies = new Float32Array(buffer, 2 * stageByteCount);

/** A stage has its output weights, and then its input weights. */
function loadStage(offset: number): Weights {
  const output = new Float32Array(buffer, offset, HEAD_GROUPS.length * BUCKET_COUNT * HIDDEN_SIZE);
  const wordCount = (stageByteCount - output.byteLength) / BigUint64Array.BYTES_PER_ELEMENT;
  return { input: new BigUint64Array(buffer, offset + output.byteLength, wordCount), output };
}

/** `capped` values the game in which both seats keep to the hand-size cap, and `uncapped` the game with no cap. */
export const WEIGHTS = { capped: loadStage(0), uncapped: loadStage(stageByteCount) };
/** Indexed by HeadGroup. */
export const OPPONENT_POLICIES = HEAD_GROUPS.map((group) =>
  policies.slice(group * POLICY_TABLE_SIZE, (group + 1) * POLICY_TABLE_SIZE),
);
