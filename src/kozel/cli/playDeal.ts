// One deal at the console: the game, its retries, its autosave and its resume line.

import type { GameConsole } from "../../console/GameConsole";
import { printLine } from "../../console/program";
import type { ExitReason } from "../../console/Prompter";
import { catchRefusal } from "../../util/errors";
import { MAX_SEED, Random } from "../../util/Random";
import { formatConfig, getGameKind, type KozelConfig } from "../config";
import { formatPath, type Path } from "../GameTree";
import { KozelGame } from "../KozelGame";
import { LEVELS } from "../players/levels";
import type { GameRecord } from "../rules/GameRecord";
import { NEXT_GAME_STREAM } from "../rules/randomStreams";
import type { Move } from "../rules/types";
import type { Autosave } from "./Autosave";
import { KozelSession } from "./KozelSession";
import type { OpenedGame, SavedGames } from "./SavedGames";

/** Why the program ends, or the configuration of the next deal. */
export type DealResult = ExitReason | KozelConfig;

/** `savedGames` is given only at a terminal, where games are saved and a finished game asks what is next. */
export type DealContext = { readonly console: GameConsole; readonly savedGames: SavedGames | undefined };

// These load the engine, which is slow to load.
const loadPuzzles = (): typeof import("./puzzles") => require("./puzzles");
export const loadPractice = (): typeof import("./practice") => require("./practice");

function createGame(config: KozelConfig, colour: boolean | undefined, opened?: OpenedGame): KozelGame {
  const { level, seed, deck, first, moves, puzzleStart, ascii } = config;
  const computer = level === "puzzle" ? loadPuzzles().puzzleOpponent : LEVELS[level](seed);
  const start = opened ? { record: opened.record } : { seed, deck, first, moves };
  const game = new KozelGame({ ...start, puzzleStart, computer, ascii, colour });
  if (opened) game.mergeTree(opened.entry.tree);
  return game;
}

function createSession(
  game: KozelGame,
  config: KozelConfig,
  { console, savedGames }: DealContext,
  autosave?: Autosave,
): KozelSession {
  const onAction = (record: GameRecord, action: Move | "resign"): string | undefined => {
    const isPuzzleMove = config.level === "puzzle" && action !== "resign";
    const judgement = isPuzzleMove ? loadPuzzles().reviewPuzzleMove(game, record, action) : undefined;
    if (judgement?.isWinning === false) autosave?.recordPuzzleFailure();
    autosave?.recordAction();
    return judgement?.feedback;
  };
  return new KozelSession(game, config.seed, savedGames?.createConsole(() => autosave?.save()) ?? console, {
    isResumable: true,
    onAction,
    onHint: (isHelp): void => autosave?.recordHint(isHelp),
    onReview: (review, record): void => autosave && savedGames?.saveReview(autosave.entry, record, review),
  });
}

/** Returns the options for `again`. Its seed is derived from the last one, and has no saved game. */
function createNextConfig(config: KozelConfig, savedGames: SavedGames, level = config.level): KozelConfig {
  const { review, ascii, first } = config;
  const kind = getGameKind(level);
  const random = new Random(config.seed, NEXT_GAME_STREAM);
  for (;;) {
    const seed = random.nextInt(MAX_SEED + 1);
    if (!savedGames.isSeedSaved(kind, seed))
      return { seed, level, review, ascii, first: kind === "game" ? first : undefined };
  }
}

/** Returns undefined if the game is in progress again. */
function promptAfterGame(
  session: KozelSession,
  config: KozelConfig,
  savedGames: SavedGames,
): DealResult | undefined {
  for (;;) {
    const action = session.promptPostGameAction();
    if (action === "continue") return undefined;
    if (action === "quit") return action;
    if (action !== "practice") return createNextConfig(config, savedGames, action.nextLevel);
    catchRefusal<unknown>(
      () => loadPractice().runPractice(savedGames, config.ascii ?? false),
      ({ message }) => printLine(`Sorry, ${message}.`, session.console),
    );
  }
}

/** Plays the game and each retry of it, until the user leaves or asks for another deal. */
function playWithRetries(
  game: KozelGame,
  config: KozelConfig,
  context: DealContext,
  autosave?: Autosave,
): DealResult {
  const { savedGames } = context;
  const session = createSession(game, config, context, autosave);
  const reviewedPaths = new Set<Path>();
  session.printIntro();
  for (;;) {
    const exitReason = session.play();
    // A review takes long enough to be interrupted.
    autosave?.save();
    if (exitReason === "finished" && config.level === "puzzle") savedGames?.printPuzzleTally();
    if (config.review && !reviewedPaths.has(formatPath(game.record))) session.printReview();
    reviewedPaths.add(formatPath(game.record));
    if (exitReason !== "finished" || savedGames === undefined) return exitReason;
    const result = promptAfterGame(session, config, savedGames);
    if (result !== undefined) return result;
  }
}

export function playDeal(
  requestedConfig: KozelConfig,
  banner: string,
  context: DealContext,
  opened?: OpenedGame,
): DealResult {
  const { console, savedGames } = context;
  const config =
    requestedConfig.level === "puzzle" ? loadPuzzles().resolvePuzzle(requestedConfig) : requestedConfig;
  const game = createGame(config, console.colour, opened);
  printLine(banner, console);
  const isCounted = !requestedConfig.deck && !requestedConfig.moves;
  const autosave = savedGames?.startAutosave(game, config, opened?.entry ?? { isCounted });
  const result = playWithRetries(game, config, context, autosave);
  autosave?.save();
  if (game.winner !== undefined) return result;
  if (autosave) savedGames?.printContinueNotice(autosave.entry);
  // This bypasses word wrapping, so that it can be copied as one line.
  if (game.record.getUserTurns(config.puzzleStart).length > 0)
    console.print(`Resume with: ${formatConfig({ ...config, moves: game.record.moves })}`);
  return result;
}
