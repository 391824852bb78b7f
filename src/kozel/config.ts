// Kozel's command-line options. Resume lines and saved games store them, so their meaning must never change.

import { Options, type OptionTable } from "../console/Options";
import { Refusal } from "../util/errors";
import { MAX_SEED } from "../util/Random";
import { validateArgument } from "../util/validation";
import { KozelGame } from "./KozelGame";
import { LEVEL_NAMES, type LevelName } from "./players/levels";
import { GameRecord } from "./rules/GameRecord";
import { USER } from "./rules/types";
import { type KozelOptions, validateGameOptions } from "./setup";
import { ASCII_FORMATTER } from "./text/CardFormatter";
import { parseCard } from "./text/notation";

export interface KozelConfig extends Omit<KozelOptions, "record" | "computer" | "colour"> {
  readonly seed: number;
  readonly level: LevelName | "puzzle";
  readonly review: boolean;
}

/** In moves. No game is this long. */
const MAX_PUZZLE_START = 9999;

/** Games and puzzles are saved, listed and counted apart. */
export type GameKind = "game" | "puzzle";

export function getGameKind(level: KozelConfig["level"]): GameKind {
  return level === "puzzle" ? "puzzle" : "game";
}

/** Returns `option` as it applies to entries of `kind`. */
export function formatOption(kind: GameKind, option: string): string {
  return kind === "puzzle" ? `--puzzle --${option}` : `--${option}`;
}

export const OPTIONS: OptionTable = {
  level: ["L", "simple (the default), casual, strong or expert"],
  review: ["", "afterwards, show your costliest moves"],
  puzzle: ["", "solve an endgame in which just one move wins"],
  practice: ["", "drill the errors of your saved games"],
  continue: ["", "take up your last unfinished game"],
  games: ["", "list your results, progress and last ten games"],
  game: ["N", "open a saved game, numbered as in --games"],
  first: ["you|computer", "who leads first (default: the lowest trump)"],
  ascii: ["", "write suits as C, D, H and S"],
  deck: ["6C,10H,...", "all 36 cards, top first; the last sets the trump"],
  moves: ["6C,AC,done,...", "start after these moves, which are both players'"],
  start: ["N", "in a puzzle's resume line, the moves before it"],
};

export function parseConfig(options: Options, seed: number): KozelConfig {
  const isPuzzle = options.has("puzzle");
  if (!isPuzzle && options.has("start")) throw new Refusal("--start is only for a --puzzle");
  // A puzzle's own deal is in its resume options, which have --start.
  const conflictingNames = options.has("start") ? ["level"] : ["level", "first", "deck", "moves"];
  const conflict = isPuzzle && conflictingNames.find((name) => options.has(name));
  if (conflict) throw new Refusal(`--puzzle sets its own position and defence, so it takes no --${conflict}`);
  return {
    seed,
    level: isPuzzle ? "puzzle" : (options.getChoices("level", LEVEL_NAMES).at(-1) ?? "simple"),
    puzzleStart: options.getInteger("start", 0, MAX_PUZZLE_START),
    review: options.has("review"),
    first: options.getChoices("first", ["you", "computer"]).at(-1),
    ascii: options.has("ascii"),
    deck: options.getList("deck")?.map(parseCard),
    moves: options.getList("moves"),
  };
}

/** Parses a line that formatConfig returned, or throws a Refusal. */
export function parseStoredConfig(line: string): KozelConfig {
  const options = new Options(line.split(/ +/), { ...OPTIONS, seed: ["N", ""] });
  return parseConfig(options, options.getInteger("seed", 0, MAX_SEED) ?? 0);
}

/** The inverse of parseConfig. */
export function formatConfig(config: Partial<KozelConfig>): string {
  const { seed, level, puzzleStart, first, ascii, review, deck, moves = [] } = config;
  const options = [
    seed !== undefined && `--seed ${seed}`,
    level && (level === "puzzle" ? "--puzzle" : `--level ${level}`),
    puzzleStart && `--start ${puzzleStart}`,
    first && `--first ${first}`,
    ascii && "--ascii",
    review && "--review",
    deck && `--deck ${ASCII_FORMATTER.formatCards(deck).join()}`,
    moves.length > 0 && `--moves ${moves.map(ASCII_FORMATTER.formatMove).join()}`,
  ];
  return options.filter(Boolean).join(" ");
}

/** Returns the options that reach `record` with any seed. */
export function extractOptions(record: GameRecord): Pick<KozelConfig, "deck" | "first" | "moves"> {
  return { deck: record.deck, first: record.firstLeader === USER ? "you" : "computer", moves: record.moves };
}

/** Returns the command-line options that open `record` at the console. */
export function formatResumeOptions(record: GameRecord): string {
  validateArgument("record", record, record instanceof GameRecord, "a GameRecord");
  return formatConfig(extractOptions(record));
}

/** Returns the game of `config` before any move, or throws a Refusal. */
export function dealConfig({ seed, deck, first }: KozelConfig): GameRecord {
  validateGameOptions({ seed, deck, first });
  return KozelGame.dealCards({ seed, deck, first });
}
