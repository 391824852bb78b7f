import type { GameConsole } from "../../console/GameConsole";
import { Refusal } from "../../util/errors";
import { formatCount, quoteInput } from "../../util/strings";
import type { ExplainedMove, Review } from "../coach/types";
import { advise, assess, formatGameHint, formatGameReview } from "../coachApi";
import type { KozelGame } from "../KozelGame";
import type { GameRecord } from "../rules/GameRecord";
import { Timeline } from "../rules/Timeline";
import type { Move } from "../rules/types";
import { formatError } from "../text/reviewText";
import { showProgress } from "./progress";

export interface CoachListener {
  /** Called when the user has had a hint or a review. */
  readonly onHelp?: () => void;
  readonly onReview?: (review: Review, record: GameRecord) => void;
}

/** The commands hint, review and retry. It remembers the last review, whose errors are numbered. */
export class CoachCommands {
  private lastReview: { readonly review: Review; readonly record: GameRecord } | undefined;

  constructor(
    private readonly game: KozelGame,
    private readonly seed: number,
    private readonly console: GameConsole,
    private readonly listener: CoachListener,
  ) {}

  runHint(move: Move | undefined): string {
    const hint = advise(this.game, this.seed, move);
    this.listener.onHelp?.();
    return formatGameHint(this.game, hint);
  }

  runReview(): string {
    const { record } = this.game;
    const isUnchanged = this.lastReview?.record === record;
    const onProgress = (fraction: number): void => showProgress(this.console, "Reviewing", fraction);
    const review =
      isUnchanged && this.lastReview ? this.lastReview.review : assess(this.game, this.seed, onProgress);
    onProgress(1);
    this.lastReview = { review, record };
    this.listener.onHelp?.();
    this.listener.onReview?.(review, record);
    return formatGameReview(this.game, review);
  }

  /** `numberText` is as the user typed it. */
  showError(numberText: string): string {
    return formatError(this.findError(numberText).error, this.game.formatter);
  }

  /** Undoes to an error, and returns the move that was played there. Redo returns to the reviewed game. */
  retryError(numberText: string): Move {
    const { error, record } = this.findError(numberText);
    this.game.timeline = new Timeline(record).undoTo(record.getPreviousRecords()[error.moveIndex]);
    return error.played.move;
  }

  private findError(numberText: string): { error: ExplainedMove; record: GameRecord } {
    if (this.lastReview === undefined)
      throw new Refusal("a review numbers your errors, so type review first");
    const { review, record } = this.lastReview;
    const error = /^\d+$/.test(numberText) ? review.errors[Number(numberText) - 1] : undefined;
    if (error) return { error, record };
    const cause =
      numberText === ""
        ? "give the number of an error"
        : `${quoteInput(numberText)} is not the number of an error`;
    throw new Refusal(`${cause}; the last review has ${formatCount(review.errors.length, "error")}`);
  }
}
