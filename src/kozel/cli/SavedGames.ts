import { printError, printLine } from "../../console/program";
import type { GameConsole } from "../../console/GameConsole";
import { catchRefusal, Refusal } from "../../util/errors";
import { formatCount } from "../../util/strings";
import type { Review } from "../coach/types";
import { formatOption, type GameKind, type KozelConfig, parseStoredConfig } from "../config";
import { formatPath } from "../GameTree";
import type { KozelGame } from "../KozelGame";
import type { GameRecord } from "../rules/GameRecord";
import { Database } from "../storage/Database";
import type { Entry } from "../storage/entry";
import { parseRow, replayStoredPath } from "../storage/entryRow";
import { GameStore } from "../storage/GameStore";
import { PracticeStore } from "../storage/PracticeStore";
import { Autosave } from "./Autosave";
import { formatGameList, formatPuzzleTally } from "./gameList";
import { showProgress } from "./statusLine";
import { WriteQueue } from "./WriteQueue";

/** An entry, with the options and the position at which it opens. */
export type OpenedGame = { readonly entry: Entry; readonly config: KozelConfig; readonly record: GameRecord };

/** Returns false if the store cannot be read. The game goes on, and its first save reports the cause. */
function queryOrFalse(query: () => boolean): boolean {
  return catchRefusal(query, () => false);
}

function openEntry(entry: Entry, path: string): OpenedGame {
  const record = replayStoredPath(entry, path);
  return { entry, config: { ...parseStoredConfig(entry.options), moves: record.moves }, record };
}

/** The program's access to the store: it opens, lists and saves games, and prints what the user needs to know. */
export class SavedGames {
  readonly games: GameStore;
  readonly practice: PracticeStore;
  readonly queue: WriteQueue;
  private readonly reportedMessages: Set<string> = new Set();

  /** Unless `isSaving`, only a migration writes to the store. */
  constructor(
    private readonly console: GameConsole,
    private readonly isSaving: boolean,
    directory?: string,
  ) {
    const onProgress = (fraction: number): void => showProgress(console, "Importing", fraction);
    const database = new Database(
      { onProgress, onDamage: (message): void => this.reportDamage(message) },
      directory,
    );
    this.games = new GameStore(database);
    this.practice = new PracticeStore(database);
    this.queue = new WriteQueue((text) => printLine(text, console));
  }

  /** Returns a console that calls `save` before each prompt, during which no signal handler could run. */
  createConsole(save: () => void = () => this.queue.flush()): GameConsole {
    const ask = (prompt: string): string | undefined => {
      save();
      return this.console.ask(prompt);
    };
    return { ...this.console, ask };
  }

  /** Returns the result of `read` in an array, or reports its Refusal and returns an empty array. */
  skipIfDamaged<T>(read: () => T): T[] {
    return catchRefusal(
      () => [read()],
      ({ message }) => {
        this.reportDamage(message);
        return [];
      },
    );
  }

  /** Opens the entry that --games numbers `number`, at its first finish if it has one. */
  openByNumber(kind: GameKind, number: number): OpenedGame {
    const [entry] = this.games.listRows(kind, 1, number - 1).map(parseRow);
    if (entry) return openEntry(entry, entry.finishMoves ?? entry.moves);
    throw new Refusal(
      `--game ${number} is not among your ${formatCount(this.games.countEntries(kind), `saved ${kind}`)}`,
    );
  }

  openUnfinished(kind: GameKind): OpenedGame {
    for (let offset = 0; ; offset++) {
      const row = this.games.findUnfinishedRow(kind, offset);
      if (row === undefined)
        throw new Refusal(
          `--continue found no unfinished ${kind}; ${formatOption(kind, "games")} lists the saved ones`,
        );
      const [entry] = this.skipIfDamaged(() => parseRow(row));
      if (entry) return openEntry(entry, entry.moves);
    }
  }

  isSeedSaved(kind: GameKind, seed: number): boolean {
    return queryOrFalse(() => this.games.hasSeed(kind, seed));
  }

  printList(kind: GameKind): void {
    printLine(formatGameList(this.games, this.practice, kind, this.console.columns), this.console);
  }

  printPuzzleTally(): void {
    const tally = catchRefusal(
      () => formatPuzzleTally(this.games),
      () => undefined,
    );
    if (tally) printLine(tally, this.console);
  }

  /** `source` is as for Autosave. For a game that was not opened, it points to any that the user may want instead. */
  startAutosave(game: KozelGame, config: KozelConfig, source: Entry | { isCounted: boolean }): Autosave {
    const autosave = new Autosave(this.games, this.queue, game, config, source);
    if ("deal" in source) return autosave;
    const { kind, deal, level } = autosave.entry;
    const isLastUnfinished = (): boolean =>
      this.games.listRows(kind, 1).some((row) => !row.isOver && (row.deal !== deal || row.level !== level));
    if (queryOrFalse(() => autosave.joinStoredEntry()))
      printLine(`You have played this ${kind} before: redo returns to it.`, this.console);
    if (queryOrFalse(isLastUnfinished))
      printLine(
        `Your last ${kind} is unfinished: ${formatOption(kind, "continue")} takes it up.`,
        this.console,
      );
    return autosave;
  }

  /** Points to --continue, if that would open `entry` as it stands. */
  printContinueNotice({ kind, deal, level, moves }: Entry): void {
    const isNextToContinue = (): boolean => {
      const row = this.games.findUnfinishedRow(kind);
      return row?.deal === deal && row.level === level && row.moves === moves;
    };
    if (queryOrFalse(isNextToContinue))
      printLine(`This ${kind} is saved: ${formatOption(kind, "continue")} takes it up.`, this.console);
  }

  /** Stores `review` if `record` is the first finish of the game `entry`. */
  saveReview(entry: Entry, record: GameRecord, review: Review): void {
    if (entry.kind !== "game" || entry.finishMoves !== formatPath(record)) return;
    this.write(`review ${entry.deal} ${entry.level}`, "review", () =>
      this.practice.saveReview(entry, record, review),
    );
  }

  /** Runs `write` now, and if it fails then at each later flush. The parameters are those of WriteQueue.add. */
  write(key: string, subject: string, write: () => void): void {
    if (this.isSaving) this.queue.add(key, subject, write);
    this.queue.flush();
  }

  /** A migration that is rolled back and repeated finds the same damage again. */
  private reportDamage(message: string): void {
    if (!this.reportedMessages.has(message)) printError("kozel", message);
    this.reportedMessages.add(message);
  }
}
