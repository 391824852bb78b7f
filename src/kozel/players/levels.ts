// The four levels. Those above simple load the engine when they are created.

import { validateSeed } from "../../util/Random";
import { createStrategy } from "../rules/InformationState";
import { selectSimpleMove } from "../rules/simplePolicy";
import type { Strategy } from "../rules/types";

const loadStaticPlayers = (): typeof import("./staticPlayers") => require("./staticPlayers");

/** The assignment's computer: it plays its lowest valid card. */
export const simplePlayer: Strategy = createStrategy(({ position }) => selectSimpleMove(position));

/** Chooses at random among the moves whose static evaluation is near the best. */
export function casualPlayer(seed: number = 0): Strategy {
  validateSeed(seed);
  const { selectCasualMove } = loadStaticPlayers();
  return createStrategy((state) => selectCasualMove(state, seed));
}

/** Plays the move with the best static evaluation, and solves the last few cards. */
export function strongPlayer(): Strategy {
  return createStrategy(loadStaticPlayers().selectStrongMove);
}

/** Plays the best move of the root search. */
export function expertPlayer(seed: number): Strategy {
  validateSeed(seed);
  const { searchRoot } = require("../engine/searchRoot") as typeof import("../engine/searchRoot");
  const { EXPERT_PARAMS } = require("../engine/searchParams") as typeof import("../engine/searchParams");
  return createStrategy((state) => searchRoot(state, seed, EXPERT_PARAMS).rootMoves[0].move);
}

/** Each creates its strategy from a seed. */
export const LEVELS = Object.freeze({
  simple: (): Strategy => simplePlayer,
  casual: casualPlayer,
  strong: strongPlayer,
  expert: expertPlayer,
});

export type LevelName = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as readonly LevelName[];
