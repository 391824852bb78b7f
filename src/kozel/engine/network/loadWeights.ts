// Loads the output of `npm run train`: the policy tables, the output weights and the input weights, in that order.

import { readFileSync } from "node:fs";
import { HIDDEN_SIZE } from "./Accumulator";
import { BUCKET_COUNT, HEAD_GROUP_COUNT } from "./FeatureEncoder";
import { POLICY_TABLE_SIZE } from "./opponentPolicy";

// package.json maps this specifier, because tsc does not copy a binary file to dist.
const { buffer } = new Uint8Array(readFileSync(require.resolve("#weights")));
const policies = new Float32Array(buffer, 0, 2 * POLICY_TABLE_SIZE);
const output = new Float32Array(buffer, policies.byteLength, HEAD_GROUP_COUNT * BUCKET_COUNT * HIDDEN_SIZE);

/** Indexed by OpponentType. */
export const OPPONENT_POLICIES = [policies.slice(0, POLICY_TABLE_SIZE), policies.slice(POLICY_TABLE_SIZE)];
export const WEIGHTS = { input: new BigUint64Array(buffer, policies.byteLength + output.byteLength), output };
