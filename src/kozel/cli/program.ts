// Kozel as a command: it chooses the mode that the options ask for, and plays one deal after another.

import { type GameConsole, standardConsole } from "../../console/GameConsole";
import type { Options } from "../../console/Options";
import { formatSeedBanner } from "../../console/program";
import type { ExitReason } from "../../console/Prompter";
import { isInteractive } from "../../console/stdio";
import { Refusal } from "../../util/errors";
import { formatLocalTime } from "../../util/localTime";
import { formatList } from "../../util/strings";
import { formatConfig, parseConfig } from "../config";
import { type DealContext, type DealResult, DealRunner, loadPractice } from "./DealRunner";
import type { SavedGames } from "./SavedGames";

/** Where the program runs. Without `directory`, the store is in the platform's directory for application data. */
type Environment = {
  readonly console: GameConsole;
  readonly isInteractive: boolean;
  readonly directory?: string;
};

const MAX_GAME_NUMBER = 999_999_999;

/** The options that read the saved games, each with the other options that it takes. */
const STORE_MODES = {
  games: ["puzzle", "review", "ascii"],
  game: ["puzzle", "review", "ascii"],
  continue: ["puzzle", "review", "ascii"],
  practice: ["ascii"],
};

type StoreMode = keyof typeof STORE_MODES;

/** Storage is loaded on demand, because a game through a pipe does not use it. */
function loadSavedGames({ console, isInteractive, directory }: Environment): SavedGames {
  const { SavedGames } = require("./SavedGames") as typeof import("./SavedGames");
  return new SavedGames(console, isInteractive, directory);
}

function validateModeOptions(mode: StoreMode, options: Options): void {
  const allowedNames = STORE_MODES[mode];
  const otherName = options.valuesByName.keys().find((name) => name !== mode && !allowedNames.includes(name));
  const allowedText = formatList(
    allowedNames.map((name) => `--${name}`),
    "and",
  );
  if (otherName) throw new Refusal(`--${mode} may be given with ${allowedText} only, not --${otherName}`);
}

function runStoreMode(
  mode: StoreMode,
  options: Options,
  savedGames: SavedGames,
  context: DealContext,
): DealResult {
  validateModeOptions(mode, options);
  if (mode === "practice") return loadPractice().runPractice(savedGames, options.has("ascii"));
  const kind = options.has("puzzle") ? "puzzle" : "game";
  if (mode === "games") {
    savedGames.printList(kind);
    return "finished";
  }
  const number = options.getInteger("game", 1, MAX_GAME_NUMBER);
  const opened = number ? savedGames.openByNumber(kind, number) : savedGames.openUnfinished(kind);
  const { config, entry } = opened;
  const review = config.review || options.has("review");
  const ascii = config.ascii || options.has("ascii");
  const name = kind === "game" ? `game against ${config.level}` : kind;
  const banner = `Kozel. The ${name} of ${formatLocalTime(new Date(entry.playedAt))}, with seed ${config.seed}.`;
  return new DealRunner(context, { ...config, review, ascii }, banner, opened).run();
}

export function main(
  options: Options,
  seed: number,
  environment: Environment = { console: standardConsole, isInteractive },
): ExitReason {
  const savedGames = environment.isInteractive ? loadSavedGames(environment) : undefined;
  const context = { console: environment.console, savedGames };
  const mode = (Object.keys(STORE_MODES) as StoreMode[]).find((name) => options.has(name));
  let result = mode
    ? runStoreMode(mode, options, savedGames ?? loadSavedGames(environment), context)
    : new DealRunner(context, parseConfig(options, seed), formatSeedBanner("Kozel", seed)).run();
  while (typeof result !== "string")
    result = new DealRunner(context, result, `\nA new game: ${formatConfig(result)}`).run();
  savedGames?.queue.flush();
  return result;
}
