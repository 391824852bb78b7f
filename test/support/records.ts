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

/** The resume options of a puzzle, in format 1. Never regenerate them. */
export const STORED_PUZZLE_OPTIONS =
  "--seed 11 --puzzle --start 73 --first computer --ascii --deck KC,7C,KD,QD,6C,9D,9H,AH,6H,QH,8D,KS,JS,JC,JD,JH,9C,7H,KH,10H,10D,AC,8H,9S,6D,QS,10C,AS,AD,8C,8S,7D,7S,6S,QC,10S --moves 6H,take,AH,take,JC,KC,done,6H,9H,6C,JS,9D,JD,done,KH,take,10D,take,7H,JH,done,KD,take,7C,KS,KH,take,9C,KS,done,8H,AH,8D,10D,10H,9S,AC,QS,QH,take,7C,AC,done,8H,take,10H,take,6D,KD,done,10C,take,8C,take,8H,AH,AD,9S,done,10D,take,8C,8S,8D,7S,done,7D,QD,done,QC,take,10C,QC,done,10S";
