import type { KozelConfig } from "../config";
import { formatPath } from "../GameTree";
import type { KozelGame } from "../KozelGame";
import type { GameRecord } from "../rules/GameRecord";
import { USER } from "../rules/types";
import {
  createEntry,
  describeFinish,
  describePosition,
  type Entry,
  hasRetriedMove,
  mergeEntries,
} from "../storage/entry";
import type { GameStore } from "../storage/GameStore";
import type { WriteQueue } from "./WriteQueue";

/** Keeps one game's entry up to date. */
export class Autosave {
  entry: Entry;
  /** The game of --moves, until it has been compared with the stored tree. */
  private givenRecord: GameRecord | undefined;
  private readonly openedRecord: GameRecord;
  /** Opening an entry writes nothing. A whole game in --moves is saved at once. */
  private isActive: boolean;

  /** `source` is the entry that was opened, or else whether a new entry for `config` would count. */
  constructor(
    private readonly store: GameStore,
    private readonly queue: WriteQueue,
    private readonly game: KozelGame,
    config: KozelConfig,
    source: Entry | { readonly isCounted: boolean },
  ) {
    const hasGivenMoves = !("deal" in source) && game.initialRecord.moves.length > (config.puzzleStart ?? 0);
    this.entry = "deal" in source ? source : createEntry(config, game.record, source.isCounted);
    this.givenRecord = hasGivenMoves ? game.initialRecord : undefined;
    this.openedRecord = game.record;
    this.isActive = hasGivenMoves && game.initialRecord.winner !== undefined;
  }

  /** Adds the game to any stored entry of its deal, without writing. Returns whether redo goes to that entry's moves. */
  joinStoredEntry(): boolean {
    const { game } = this;
    const stored = this.store.findEntry(this.entry);
    this.adoptEntry(mergeEntries(stored, this.entry, this.givenRecord));
    const path = formatPath(game.record);
    return stored !== undefined && stored.moves !== path && game.tree.findRedoIndex(path) !== undefined;
  }

  /** `isHelp` is false for a hint on a forced move. */
  recordHint(isHelp: boolean): void {
    this.isActive = true;
    if (isHelp) this.updateBeforeFinish({ help: "yes" });
  }

  recordPuzzleFailure(): void {
    this.updateBeforeFinish({ puzzleResult: "failed" });
  }

  /** Must be called after each move or resignation, as a finish that redo reaches is no result. */
  recordAction(): void {
    const { record, tree } = this.game;
    if (record.winner === undefined) return;
    if (record.winner === USER) this.entry = { ...this.entry, hasWon: 1 };
    const help = hasRetriedMove(this.entry, tree) ? "yes" : this.entry.help;
    this.updateBeforeFinish({ ...describeFinish(record), help });
  }

  /** Writes whatever is unsaved, and the game even if it is unchanged, since the file may have been replaced. */
  save(): void {
    const { game } = this;
    this.isActive ||= game.record !== this.openedRecord;
    this.entry = { ...this.entry, ...describePosition(game.record), tree: game.tree };
    const { deal, level, kind } = this.entry;
    if (this.isActive)
      this.queue.add(`${deal} ${level}`, kind, () =>
        this.adoptEntry(this.store.saveEntry(this.entry, this.givenRecord)),
      );
    this.queue.flush();
  }

  private updateBeforeFinish(fields: Partial<Entry>): void {
    if (this.entry.result === null) this.entry = { ...this.entry, ...fields };
  }

  private adoptEntry(entry: Entry): void {
    this.entry = entry;
    this.givenRecord = undefined;
    this.game.mergeTree(entry.tree);
  }
}
