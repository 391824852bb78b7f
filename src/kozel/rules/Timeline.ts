import { Refusal } from "../../util/errors";
import type { GameRecord } from "./GameRecord";

export type TimelineAction = "open" | "move" | "undo" | "redo";

/** Where a game stands, and where redo would return to. It is immutable: each action creates another. */
export class Timeline {
  constructor(
    readonly record: GameRecord,
    /** The game before the last sequence of undos. */
    readonly redoRecord: GameRecord | undefined = undefined,
    readonly lastAction: TimelineAction = "open",
  ) {}

  /** Replaces `record` with no action. */
  withRecord(record: GameRecord): Timeline {
    return new Timeline(record, this.redoRecord, this.lastAction);
  }

  /** `record` follows a move or a resignation. */
  advanceTo(record: GameRecord): Timeline {
    return new Timeline(record, this.redoRecord, "move");
  }

  undoTo(record: GameRecord): Timeline {
    return new Timeline(record, this.lastAction === "undo" ? this.redoRecord : this.record, "undo");
  }

  redo(): Timeline {
    if (this.redoRecord === undefined) throw new Refusal("there is nothing to redo; it follows undo");
    return new Timeline(this.redoRecord, undefined, "redo");
  }
}
