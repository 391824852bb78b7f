// Loads the output of `npm run train`: the output weights, the input weights and the policy tables, in that order.

import { readFileSync } from "node:fs";
import { HIDDEN_SIZE } from "./Accumulator";
import { BUCKET_COUNT } from "./FeatureEncoder";
import { HEAD_GROUPS } from "./HeadGroup";
import { POLICY_TABLE_SIZE } from "./opponentPolicy";

// package.json maps this specifier, because tsc does not copy a binary file to dist.
const { buffer } = new Uint8Array(readFileSync(require.resolve("#weights")));
const policies = new Float32Array(
  buffer.slice(-Float32Array.BYTES_PER_ELEMENT * HEAD_GROUPS.length * POLICY_TABLE_SIZE),
);
const output = new Float32Array(buffer, 0, HEAD_GROUPS.length * BUCKET_COUNT * HIDDEN_SIZE);
const inputByteCount = buffer.byteLength - output.byteLength - policies.byteLength;

/** Indexed by HeadGroup. */
export const OPPONENT_POLICIES = HEAD_GROUPS.map((group) =>
  policies.slice(group * POLICY_TABLE_SIZE, (group + 1) * POLICY_TABLE_SIZE),
);
export const WEIGHTS = {
  input: new BigUint64Array(buffer, output.byteLength, inputByteCount / BigUint64Array.BYTES_PER_ELEMENT),
  output,
};
