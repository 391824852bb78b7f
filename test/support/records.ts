import { type GameRecord, KozelGame, LEVELS, playGame, Random } from "../../src";
import { createOpponent } from "../tools/opponents";

/** Returns the game of `seed` after `moves`, which are in the notation of --moves. */
export function createRecord(seed: number, moves: string): GameRecord {
  return new KozelGame({ seed, moves: moves.split(",") }).initialRecord;
}

/** Returns a whole game in which the user follows a scripted policy against the strong level. */
export function playSeededGame(seed: number, policyName = "33% random"): GameRecord {
  return playGame(createOpponent(policyName, new Random(seed)), LEVELS.strong(), seed);
}
