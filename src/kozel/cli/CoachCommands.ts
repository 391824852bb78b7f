import type { GameConsole } from "../../console/GameConsole";
import { Refusal } from "../../util/errors";
import { formatCount, quoteInput } from "../../util/strings";
import { PositionAnalysis } from "../coach/PositionAnalysis";
import type { ExplainedMove, Review } from "../coach/types";
import { assess, createHint } from "../coachApi";
import { formatPath } from "../GameTree";
import type { KozelGame } from "../KozelGame";
import type { GameRecord } from "../rules/GameRecord";
import { hasChoice, type Move } from "../rules/types";
import { formatHint } from "../text/advice";
import { formatError, formatReview } from "../text/reviewText";
import { validateMove } from "../text/validateMove";
import { Drill } from "./Drill";
import { showProgress } from "./statusLine";

export interface CoachListener {
  /** `isHelp` is false for a hint on a forced move. */
  readonly onHint?: (isHelp: boolean) => void;
  readonly onReview?: (review: Review, record: GameRecord) => void;
}

/** The commands hint, review and retry. It remembers the last review, whose errors are numbered. */
export class CoachCommands {
  private lastReview: { readonly review: Review; readonly record: GameRecord } | undefined;
  private readonly isOpponentHandShown: boolean;

  /** `drill` is the error that is being tried again, until the user's next move. */
  constructor(
    private readonly game: KozelGame,
    private readonly seed: number,
    private readonly console: GameConsole,
    private readonly listener: CoachListener,
    private drill?: Drill,
  ) {
    this.isOpponentHandShown = game.puzzleStart !== undefined || drill !== undefined;
  }

  giveHint(move: Move | undefined): string {
    const { record, formatter } = this.game;
    if (move !== undefined) validateMove(record, move, formatter);
    const view = record.getView();
    const analysis =
      this.drill?.record === record ? this.drill.analysis : new PositionAnalysis(view, this.seed);
    this.listener.onHint?.(hasChoice(view));
    return formatHint(createHint(analysis, formatter, move), { view, formatter }, this.isOpponentHandShown);
  }

  /** `isAtPrompt` says whether a prompt follows, at which the user can go on from the review. */
  runReview(isAtPrompt: boolean = true): string {
    const { game, lastReview } = this;
    const { record } = game;
    const onProgress = (fraction: number): void => showProgress(this.console, "Reviewing", fraction);
    const isUnchanged = lastReview !== undefined && formatPath(lastReview.record) === formatPath(record);
    const review = isUnchanged ? lastReview.review : assess(game, this.seed, onProgress);
    onProgress(1);
    this.lastReview = { review, record };
    this.listener.onReview?.(review, record);
    return formatReview(review, game.formatter, this.console.columns, isAtPrompt);
  }

  /** `numberText` is as the user typed it. */
  showError(numberText: string): string {
    return formatError(this.findError(numberText).error, this.game.formatter);
  }

  /** Goes back to an error, and returns the move that was played there. */
  retryError(numberText: string): Move {
    const { game } = this;
    const { error, record } = this.findError(numberText);
    game.retry(record, error.moveIndex);
    // A puzzle gives its own feedback.
    if (game.puzzleStart === undefined)
      this.drill = new Drill(game.record, error.played.move, this.seed, game.formatter);
    return error.played.move;
  }

  /** Returns the judgement of `move`, which was played in `record`, if it is the first move after a retry. */
  judgeRetry(record: GameRecord, move: Move): string | undefined {
    const { drill } = this;
    this.drill = undefined;
    return drill?.record === record ? drill.formatJudgement(move) : undefined;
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
