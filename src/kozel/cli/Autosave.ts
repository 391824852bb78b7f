import { catchRefusal } from "../../util/errors";
import type { KozelGame } from "../KozelGame";
import type { Timeline } from "../rules/Timeline";
import { applyTimeline, type Entry, markHelp, restoreTimeline, serializeMoves } from "../storage/entry";
import type { GameStore } from "../storage/GameStore";

/** Keeps one game's entry up to date. A signal handler cannot run during a prompt, so it saves before each. */
export class Autosave {
  /** The timeline that `entry` describes. */
  private timeline: Timeline;
  private hasChanged: boolean = false;
  private hasNewMove: boolean = false;
  private hasFailed: boolean = false;

  constructor(
    private readonly store: GameStore,
    private readonly game: KozelGame,
    public entry: Entry,
    private readonly printLine: (text: string) => void,
  ) {
    this.timeline = game.timeline;
  }

  /** Whether the store has the game as it stands. */
  get isSaved(): boolean {
    return this.entry.id !== null && !this.hasChanged;
  }

  /**
   * Joins the saved entry of the game's deal, if it has one, by an undo to the game's start. Returns whether
   * the entry stood elsewhere. Nothing is written until the user acts.
   */
  joinSavedEntry(): boolean {
    const { game } = this;
    const stored = this.store.findEntry(this.entry, game.initialRecord);
    if (stored === undefined) return false;
    const storedTimeline = restoreTimeline(stored);
    const isUndo = stored.moves !== serializeMoves(game.record);
    game.timeline = isUndo ? storedTimeline.undoTo(game.record) : storedTimeline.withRecord(game.record);
    this.timeline = game.timeline;
    const entry = { ...stored, seed: this.entry.seed, options: this.entry.options };
    this.entry = isUndo ? applyTimeline(entry, game.timeline) : entry;
    return isUndo;
  }

  recordHelp(): void {
    const entry = markHelp(this.entry);
    this.hasChanged ||= entry.help !== this.entry.help;
    this.entry = entry;
  }

  /** Saves any change, from the user's first move on. It must be called after each of the user's actions. */
  save(): void {
    if (this.timeline !== this.game.timeline) {
      this.timeline = this.game.timeline;
      this.entry = applyTimeline(this.entry, this.timeline);
      this.hasChanged = true;
      this.hasNewMove ||= this.timeline.lastAction === "move";
    }
    if (!this.hasChanged || (this.entry.id === null && !this.hasNewMove)) return;
    catchRefusal(
      () => this.writeEntry(),
      ({ message }) => {
        if (!this.hasFailed) this.printLine(`This game cannot be saved: ${message}`);
        this.hasFailed = true;
      },
    );
  }

  private writeEntry(): void {
    this.entry = this.store.saveEntry(this.entry, this.hasNewMove);
    this.hasChanged = false;
    this.hasNewMove = false;
    this.hasFailed = false;
  }
}
