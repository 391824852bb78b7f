// One deal at the console: the game, its retries, its autosave and its resume line.

import { type GameConsole, standardConsole } from "../../console/GameConsole";
import { printLine } from "../../console/program";
import type { ExitReason } from "../../console/Prompter";
import { isInteractive } from "../../console/stdio";
import { MAX_SEED, Random } from "../../util/Random";
import { formatConfig, getGameKind, type KozelConfig } from "../config";
import { KozelGame } from "../KozelGame";
import { LEVELS } from "../players/levels";
import { NEXT_GAME_STREAM } from "../rules/randomStreams";
import type { Autosave } from "./Autosave";
import { KozelSession } from "./KozelSession";
import { loadGameList, loadPuzzles, loadSavedGames, loadStoredReviews } from "./lazyModules";
import type { SavedGame } from "./savedGames";

/** Why the program ends, or the configuration of the next deal. */
export type DealResult = ExitReason | KozelConfig;

function createGame(
  { level, review: _review, ...gameOptions }: KozelConfig,
  savedGame?: SavedGame,
): KozelGame {
  const computer = level === "puzzle" ? loadPuzzles().puzzleOpponent : LEVELS[level](gameOptions.seed);
  const options = { ...gameOptions, computer, colour: standardConsole.colour };
  if (savedGame === undefined) return new KozelGame(options);
  const { timeline } = savedGame;
  const game = new KozelGame({
    ...options,
    deck: undefined,
    first: undefined,
    moves: [],
    record: timeline.record,
  });
  game.timeline = timeline.withRecord(game.record);
  return game;
}

function createSession(game: KozelGame, config: KozelConfig, autosave: Autosave | undefined): KozelSession {
  const console: GameConsole = {
    ...standardConsole,
    ask(prompt: string): string | undefined {
      autosave?.save();
      return standardConsole.ask(prompt);
    },
  };
  return new KozelSession(game, config.seed, console, {
    isResumable: true,
    formatFeedback:
      config.level === "puzzle" ? loadPuzzles().formatPuzzleFeedback.bind(undefined, game) : undefined,
    onHelp: (): void => autosave?.recordHelp(),
    onReview: (review, record): void =>
      autosave && loadStoredReviews().storeReviewOfFinish(autosave, review, record),
  });
}

function printResumeLine(game: KozelGame, config: KozelConfig): void {
  if (game.record.getUserTurns(config.puzzleStart).length === 0) return;
  // This bypasses word wrapping, so that it can be copied as one line.
  standardConsole.print(`Resume with: ${formatConfig({ ...config, moves: game.record.moves })}`);
}

/** Returns the options for `again`. Its seed is derived from the last one, and has no saved game. */
function createNextConfig(config: KozelConfig, level: KozelConfig["level"] = config.level): KozelConfig {
  const { review, ascii, first } = config;
  const kind = getGameKind(level);
  const random = new Random(config.seed, NEXT_GAME_STREAM);
  for (;;) {
    const seed = random.nextInt(MAX_SEED + 1);
    if (!loadSavedGames().isSeedSaved(kind, seed))
      return { seed, level, review, ascii, first: kind === "game" ? first : undefined };
  }
}

/** Plays the game and each retry of it, until the user leaves or asks for another deal. */
function playWithRetries(game: KozelGame, config: KozelConfig, autosave: Autosave | undefined): DealResult {
  const session = createSession(game, config, autosave);
  session.printIntro();
  for (;;) {
    const exitReason = session.play();
    // A review takes long enough to be interrupted.
    autosave?.save();
    if (config.review) session.printReview();
    if (exitReason !== "finished" || !isInteractive) return exitReason;
    if (config.level === "puzzle") loadGameList().printPuzzleTally();
    const action = session.promptPostGameAction();
    if (action === "quit") return action;
    if (action !== "continue") return createNextConfig(config, action.nextLevel);
  }
}

export function playDeal(requestedConfig: KozelConfig, banner: string, savedGame?: SavedGame): DealResult {
  const config =
    requestedConfig.level === "puzzle" ? loadPuzzles().resolvePuzzle(requestedConfig) : requestedConfig;
  const game = createGame(config, savedGame);
  printLine(banner);
  const isCounted = !requestedConfig.deck && !requestedConfig.moves;
  const store = isInteractive ? loadSavedGames() : undefined;
  const autosave = savedGame
    ? store?.resumeAutosave(game, savedGame)
    : store?.startAutosave(game, config, isCounted);
  const result = playWithRetries(game, config, autosave);
  autosave?.save();
  if (game.winner !== undefined) return result;
  if (autosave) store?.printContinueNotice(autosave);
  printResumeLine(game, config);
  return result;
}
