// The trained network, for the game with the hand-size cap or without it.

import type { HeadGroup } from "./HeadGroup";
import { WEIGHTS } from "./loadWeights";
import { ValueNetwork } from "./ValueNetwork";

export function createNetwork(isCapped: boolean, headGroup: HeadGroup): ValueNetwork {
  return new ValueNetwork(isCapped ? WEIGHTS.capped : WEIGHTS.uncapped, headGroup, isCapped);
}
