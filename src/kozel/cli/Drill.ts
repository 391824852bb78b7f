import { joinLines } from "../../util/strings";
import { MIN_SERIOUS_GAP } from "../coach/points";
import { PositionAnalysis } from "../coach/PositionAnalysis";
import { createHint } from "../coachApi";
import type { GameRecord } from "../rules/GameRecord";
import type { Move } from "../rules/types";
import { formatRatedMove } from "../text/advice";
import type { CardFormatter } from "../text/CardFormatter";
import { formatExplanation } from "../text/explanation";
import { formatInstruction } from "../text/movePhrases";

/** A position in which the user once played the error `originalMove`. It judges another try, for a drill or a retry. */
export class Drill {
  /** It has the deeper proof that the review had, so that it agrees with the review. */
  readonly analysis: PositionAnalysis;

  constructor(
    readonly record: GameRecord,
    private readonly originalMove: Move,
    seed: number,
    private readonly formatter: CardFormatter,
  ) {
    this.analysis = new PositionAnalysis(record.getView(), seed).refine();
    this.analysis.deepenProof(originalMove);
  }

  /** A stored drill was found by the coach of an earlier release, which may have been wrong. */
  isStillError(): boolean {
    return !this.isCorrect(this.originalMove);
  }

  /** Whether `answer`, which must be legal, is less than MIN_SERIOUS_GAP from the best move. */
  isCorrect(answer: Move | "resign"): boolean {
    if (answer === "resign") return false;
    // Another move may win too, by a proof that is as deep.
    if (this.analysis.evaluateBestMove().proved) this.analysis.deepenProof(answer);
    return this.analysis.computeLoss(answer) < MIN_SERIOUS_GAP;
  }

  /** A wrong answer is explained against the best move, and otherwise the original error is. */
  formatJudgement(answer: Move | "resign"): string {
    const { analysis, originalMove, formatter } = this;
    const context = { view: analysis.view, formatter };
    const isCorrect = this.isCorrect(answer);
    const { best, why } = createHint(
      analysis,
      formatter,
      isCorrect || answer === "resign" ? originalMove : answer,
    );
    const evaluation = answer === "resign" ? undefined : analysis.evaluateMove(answer);
    const answerText = evaluation ? formatRatedMove(evaluation, context) : "you gave this one up";
    const bestText = evaluation?.move === best.move ? "" : ` The best is ${formatRatedMove(best, context)}.`;
    return joinLines([
      `${isCorrect ? "Correct" : "Wrong"}: ${answerText}.${bestText}`,
      `Why: ${formatExplanation(why, best.move, context)}`,
      `In the game, your move was: ${formatInstruction(originalMove, context)}`,
    ]);
  }
}
