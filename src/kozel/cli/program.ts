import { standardConsole } from "../../console/GameConsole";
import type { Options } from "../../console/Options";
import { formatSeedBanner, printLine } from "../../console/program";
import type { ExitReason } from "../../console/Prompter";
import { isInteractive } from "../../console/stdio";
import { Refusal } from "../../util/errors";
import { MAX_SEED, Random } from "../../util/Random";
import { KozelGame } from "../KozelGame";
import { LEVELS } from "../players/levels";
import { NEXT_GAME_STREAM } from "../rules/randomStreams";
import { USER } from "../rules/types";
import { formatConfig, type KozelConfig, parseConfig } from "./config";
import { KozelSession } from "./KozelSession";
import type { SavedGame } from "./SaveDirectory";

// These are loaded on demand, because a plain game through a pipe uses none of them.
const loadPuzzles = (): typeof import("./puzzles") => require("./puzzles");
const loadAutosave = (): typeof import("./Autosave") => require("./Autosave");
const loadSavedGames = (): typeof import("./savedGames") => require("./savedGames");

/** Why the program ends, or the configuration of the next deal. */
type DealResult = ExitReason | KozelConfig;

function playDeal(config: KozelConfig, banner: string, savedGame?: SavedGame): DealResult {
  if (config.level === "puzzle") config = loadPuzzles().resolvePuzzle(config);
  const { level, review, ...gameOptions } = config;
  const computer = level === "puzzle" ? loadPuzzles().puzzleOpponent : LEVELS[level](config.seed);
  const game = new KozelGame({ ...gameOptions, computer, colour: standardConsole.colour });
  const formatResumeOptions = (): string => formatConfig({ ...config, moves: game.record.moves });
  const isCounted = savedGame?.isCounted ?? (!config.deck && !config.moves);
  const autosave = isInteractive ? new (loadAutosave().Autosave)(printLine, isCounted, savedGame) : undefined;
  const session = new KozelSession(game, config.seed, standardConsole, {
    formatFeedback: level === "puzzle" ? loadPuzzles().formatPuzzleFeedback : undefined,
    onChange: (isMove): void => autosave?.saveGame(formatResumeOptions(), game.winner, isMove),
  });
  printLine(banner);
  if (!savedGame && autosave?.directory.readLatestGame()?.result === "unfinished")
    printLine("Your last game is unfinished: --continue takes it up.");
  session.printIntro();
  for (;;) {
    const exitReason = session.play();
    if (review) printLine(`\n${session.runReview()}`);
    const records = game.record.getPreviousRecords().slice(config.puzzleStart);
    if (exitReason !== "finished" && records.some(({ currentSeat }) => currentSeat === USER))
      // This bypasses word wrapping, so that it can be copied as one line.
      standardConsole.print(`Resume with: ${formatResumeOptions()}`);
    if (exitReason !== "finished" || !isInteractive) return exitReason;
    const action = session.promptPostGameAction();
    if (action === "quit") return action;
    if (action === "continue") continue;
    const seed = new Random(config.seed, NEXT_GAME_STREAM).nextInt(MAX_SEED + 1);
    const first = level === "puzzle" ? undefined : config.first;
    return { seed, level: action.nextLevel ?? level, review, ascii: config.ascii, first };
  }
}

/** Runs `mode`, which is --games, --game or --continue. */
function useSavedGames(mode: string, options: Options): DealResult {
  const other = options.valuesByName.keys().find((name) => ![mode, "review", "ascii"].includes(name));
  if (other) throw new Refusal(`--${mode} may be given with --review and --ascii only, not --${other}`);
  const { formatGameList, formatSaveTime, openSavedGame } = loadSavedGames();
  if (mode === "games") {
    printLine(formatGameList());
    return "finished";
  }
  const { config, ...game } = openSavedGame(options);
  const [review, ascii] = [config.review || options.has("review"), config.ascii || options.has("ascii")];
  const banner = `Kozel. The game saved on ${formatSaveTime(game)}, with seed ${config.seed}.`;
  return playDeal({ ...config, review, ascii }, banner, game);
}

export function main(options: Options, seed: number): ExitReason {
  const mode = ["games", "game", "continue"].find((name) => options.has(name));
  let result = mode
    ? useSavedGames(mode, options)
    : playDeal(parseConfig(options, seed), formatSeedBanner("Kozel", seed));
  while (typeof result !== "string") result = playDeal(result, `\nA new game: ${formatConfig(result)}`);
  return result;
}
