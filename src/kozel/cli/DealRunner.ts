import type { GameConsole } from "../../console/GameConsole";
import { printLine } from "../../console/program";
import type { ExitReason } from "../../console/Prompter";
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

/** One deal at the console: the game, its retries, its autosave and its resume line. */
export class DealRunner {
  private readonly config: KozelConfig;
  private readonly game: KozelGame;
  private readonly autosave: Autosave | undefined;
  private readonly session: KozelSession;

  /** It prints `banner` only once the options have proved valid. */
  constructor(
    private readonly context: DealContext,
    config: KozelConfig,
    banner: string,
    opened?: OpenedGame,
  ) {
    const { console, savedGames } = context;
    this.config = config.level === "puzzle" ? loadPuzzles().resolvePuzzle(config) : config;
    const { level, seed, deck, first, moves, puzzleStart, ascii } = this.config;
    const computer = level === "puzzle" ? loadPuzzles().puzzleOpponent : LEVELS[level](seed);
    const start = opened ? { record: opened.record } : { seed, deck, first, moves };
    this.game = new KozelGame({ ...start, puzzleStart, computer, ascii, colour: console.colour });
    if (opened) this.game.mergeTree(opened.entry.tree);
    printLine(banner, console);

    const source = opened?.entry ?? { isCounted: !config.deck && !config.moves };
    const autosave = (this.autosave = savedGames?.startAutosave(this.game, this.config, source));
    const savingConsole = savedGames?.createConsole(() => autosave?.save());
    this.session = new KozelSession(this.game, seed, savingConsole ?? console, {
      onAction: (record, action): string | undefined => this.recordAction(record, action),
      runPractice: savedGames && ((): unknown => loadPractice().runPractice(savedGames, ascii)),
      onHint: (isHelp): void => autosave?.recordHint(isHelp),
      onReview: (review, record): void => autosave && savedGames?.saveReview(autosave.entry, record, review),
    });
  }

  run(): DealResult {
    const { game, config, autosave, context } = this;
    const result = this.playWithRetries();
    autosave?.save();
    if (game.winner !== undefined) return result;
    if (autosave) context.savedGames?.printContinueNotice(autosave.entry);
    // This bypasses word wrapping, so that it can be copied as one line.
    if (game.record.getUserTurns(config.puzzleStart).length > 0)
      context.console.print(`Resume with: ${formatConfig({ ...config, moves: game.record.moves })}`);
    return result;
  }

  /** Plays the game and each retry of it, until the user leaves or asks for another deal. */
  private playWithRetries(): DealResult {
    const { game, config, session } = this;
    const { savedGames } = this.context;
    const reviewedPaths = new Set<Path>();
    session.printIntro();
    for (;;) {
      const exitReason = session.play();
      // A review takes long enough to be interrupted.
      this.autosave?.save();
      const hasPrompt = exitReason === "finished" && savedGames !== undefined;
      if (hasPrompt && config.level === "puzzle") savedGames.printPuzzleTally();
      if (config.review && !reviewedPaths.has(formatPath(game.record))) session.printReview(hasPrompt);
      reviewedPaths.add(formatPath(game.record));
      if (!hasPrompt) return exitReason;
      const action = session.promptPostGameAction();
      if (action === "quit") return action;
      if (action !== "continue") return createNextConfig(config, savedGames, action.nextLevel);
    }
  }

  /** Returns a puzzle's feedback on the action, if any. */
  private recordAction(record: GameRecord, action: Move | "resign"): string | undefined {
    const isPuzzleMove = this.config.level === "puzzle" && action !== "resign";
    const judgement = isPuzzleMove ? loadPuzzles().reviewPuzzleMove(this.game, record, action) : undefined;
    if (judgement?.isWinning === false) this.autosave?.recordPuzzleFailure();
    this.autosave?.recordAction();
    return judgement?.feedback;
  }
}
