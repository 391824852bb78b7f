import { join } from "node:path";
import { Options } from "../../console/Options";
import { SHARED_OPTIONS } from "../../console/program";
import { writeText } from "../../console/stdio";
import { Refusal } from "../../util/errors";
import { MAX_SEED } from "../../util/Random";
import { escapeControlCharacters, formatCount } from "../../util/strings";
import { LEVEL_NAMES } from "../players/levels";
import { createInitialRecord } from "../setup";
import { type KozelConfig, OPTIONS, parseConfig } from "./config";
import { type SavedGame, SaveDirectory } from "./SaveDirectory";

const MAX_LISTED_GAMES = 10;

type LoadedGame = SavedGame & { readonly config: KozelConfig };

function reportDamagedFile(path: string): void {
  writeText(`kozel: skipped the damaged file ${escapeControlCharacters(path)}\n`, 2);
}

function getLevel({ options }: SavedGame): string {
  return /--level (\w+)/.exec(options)?.[1] ?? "puzzle";
}

/** Formats the local date and time, to the minute. Intl would be slow to load. */
export function formatSaveTime({ savedAt }: SavedGame): string {
  const localTime = Date.parse(savedAt) - new Date(savedAt).getTimezoneOffset() * 60_000;
  return new Date(localTime).toJSON().slice(0, 16).replace("T", " ");
}

/** Parses and replays the options of `game`. Returns nothing if they are not those of a legal game. */
function loadGame(game: SavedGame): LoadedGame[] {
  try {
    const options = new Options(game.options.split(" "), { ...OPTIONS, ...SHARED_OPTIONS });
    const config = parseConfig(options, options.getInteger("seed", 0, MAX_SEED) ?? 0);
    const { seed, deck, first, moves } = config;
    const isFinished = createInitialRecord({ seed, deck, first, moves }).winner !== undefined;
    if (Date.parse(game.savedAt) && isFinished === (game.result !== "unfinished"))
      return [{ ...game, config }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  reportDamagedFile(join(new SaveDirectory().path, game.fileName));
  return [];
}

export function formatGameList(): string {
  const games = new SaveDirectory().readAllGames(reportDamagedFile);
  if (games.length === 0) return "There are no saved games. A game at a terminal is saved as you play.";
  const groups = Object.groupBy(games, (game) => (game.isCounted ? getLevel(game) + game.result : ""));
  const totals = LEVEL_NAMES.map((level) => {
    const counts = ["won", "lost"].map((result) => `${groups[level + result]?.length ?? 0} ${result}`);
    return `${level}: ${counts.join(", ")}`;
  });
  // The iterator is lazy, so only the listed games are replayed.
  const listedGames = games.values().flatMap(loadGame).take(MAX_LISTED_GAMES);
  const rows = listedGames.map((game, index) => {
    const result = `${game.result}${game.isCounted ? "" : ", not counted"}`;
    return `${String(index + 1).padStart(2)}. ${formatSaveTime(game)}  ${getLevel(game).padEnd(6)}  ${result}`;
  });
  return [...totals, "", "Your last games, which --game N opens:", ...rows].join("\n");
}

/** Returns the game that --game selects, or without it the one for --continue. */
export function openSavedGame(options: Options): LoadedGame {
  const gameNumber = options.getInteger("game", 1, MAX_LISTED_GAMES);
  const games = new SaveDirectory().readAllGames(reportDamagedFile);
  const candidates = games.values().filter(({ result }) => gameNumber || result === "unfinished");
  const [game] = candidates.flatMap(loadGame).drop((gameNumber ?? 1) - 1);
  if (game) return game;
  if (!gameNumber) throw new Refusal("--continue found no unfinished game; --games lists the saved ones");
  throw new Refusal(`--game ${gameNumber} is not among your ${formatCount(games.length, "saved game")}`);
}
