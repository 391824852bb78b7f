// The four levels, and how a strategy is run. Those above simple load the engine when they are created.

import { inspect } from "node:util";
import { validateSeed } from "../../util/Random";
import { Card } from "../rules/Card";
import type { GameRecord } from "../rules/GameRecord";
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

/** Returns the record after the move of `strategy` for the current seat, or throws if that move is illegal. */
export function applyStrategy(strategy: Strategy, record: GameRecord): GameRecord {
  const move = strategy(record.getView());
  const isMove = move instanceof Card || move === "take" || move === "done";
  const reason = isMove ? record.findIllegalMoveReason(move) : 'a move is a Card, "take" or "done"';
  if (reason === undefined) return record.withMove(move);
  throw new Error(`the strategy returned the illegal move ${isMove ? move : inspect(move)} (${reason})`);
}
