// Kozel as a command: it chooses the mode that the options ask for, and plays one deal after another.

import type { Options } from "../../console/Options";
import { formatSeedBanner, printLine } from "../../console/program";
import type { ExitReason } from "../../console/Prompter";
import { Refusal } from "../../util/errors";
import { formatConfig, parseConfig } from "../config";
import { loadGameList, loadPractice, loadSavedGames } from "./lazyModules";
import { type DealResult, playDeal } from "./playDeal";
import { formatList } from "../../util/strings";
import { formatLocalTime } from "../../util/localTime";

/** The options that read the saved games, each with the other options that it takes. */
const STORE_MODES = {
  games: ["puzzle", "review", "ascii"],
  game: ["puzzle", "review", "ascii"],
  continue: ["puzzle", "review", "ascii"],
  practice: ["ascii"],
};

type StoreMode = keyof typeof STORE_MODES;

function runStoreMode(mode: StoreMode, options: Options): DealResult {
  const allowedNames = STORE_MODES[mode];
  const otherName = options.valuesByName.keys().find((name) => name !== mode && !allowedNames.includes(name));
  const allowedText = formatList(
    allowedNames.map((name) => `--${name}`),
    "and",
  );
  if (otherName) throw new Refusal(`--${mode} may be given with ${allowedText} only, not --${otherName}`);
  if (mode === "practice") return loadPractice().runPractice(options.has("ascii"));
  const kind = options.has("puzzle") ? "puzzle" : "game";
  if (mode === "games") {
    printLine(loadGameList().formatGameList(kind));
    return "finished";
  }
  const savedGame = loadSavedGames().openSavedGame(kind, options);
  const { config, entry } = savedGame;
  const review = config.review || options.has("review");
  const ascii = config.ascii || options.has("ascii");
  const banner = `Kozel. The ${kind} saved on ${formatLocalTime(new Date(entry.playedAt))}, with seed ${config.seed}.`;
  return playDeal({ ...config, review, ascii }, banner, savedGame);
}

export function main(options: Options, seed: number): ExitReason {
  const mode = (Object.keys(STORE_MODES) as StoreMode[]).find((name) => options.has(name));
  let result = mode
    ? runStoreMode(mode, options)
    : playDeal(parseConfig(options, seed), formatSeedBanner("Kozel", seed));
  while (typeof result !== "string") result = playDeal(result, `\nA new game: ${formatConfig(result)}`);
  return result;
}
