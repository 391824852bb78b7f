import type { Prompter } from "../../console/Prompter";
import { joinLines } from "../../util/strings";
import { Explainer } from "../coach/Explainer";
import { MIN_SERIOUS_GAP } from "../coach/points";
import { PositionAnalysis } from "../coach/PositionAnalysis";
import type { KozelGame } from "../KozelGame";
import type { Move } from "../rules/types";
import { formatHint, formatRatedMove } from "../text/advice";
import { formatInstruction } from "../text/events";
import { formatExplanation } from "../text/explanation";
import type { TextContext } from "../text/movePhrases";
import { formatOpponentHand } from "../text/table";
import { validateMove } from "../text/validateMove";
import { executeDisplayCommand, parseHintCommand, parseTypedMove } from "./commands";

/** One drill: it asks for a move in `game`, where the user once played `originalMove`, and judges the answer. */
export class DrillSession {
  private readonly context: TextContext;
  private cachedAnalysis: PositionAnalysis | undefined;
  private answer: Move | "resign" | undefined;
  /** A drill with a hint is not solved. */
  private hasHadHint: boolean = false;

  constructor(
    private readonly game: KozelGame,
    private readonly originalMove: Move,
    private readonly seed: number,
    private readonly prompter: Prompter,
  ) {
    this.context = { view: game.getView(), formatter: game.formatter };
  }

  /** Returns whether the drill was solved. */
  play(): boolean {
    const { game, prompter } = this;
    const { view, formatter } = this.context;
    const { columns } = prompter.console;
    const knownCards = view.opponentKnown.length > 0 && formatOpponentHand(view, formatter);
    while (this.answer === undefined)
      prompter.promptUntilValid(
        game.formatPrompt(columns),
        (line) => this.executeCommand(line),
        joinLines([knownCards, game.drawTable(columns)]),
      );
    const isCorrect = this.answer !== "resign" && this.isCorrect(this.answer);
    prompter.printProse(this.formatJudgement(this.answer, isCorrect));
    return isCorrect && !this.hasHadHint;
  }

  /** It has the deeper proof that the review had, so that the drill agrees with the review. */
  private get analysis(): PositionAnalysis {
    if (this.cachedAnalysis === undefined) {
      this.cachedAnalysis = new PositionAnalysis(this.context.view, this.seed);
      this.cachedAnalysis.deepenProof(this.originalMove);
    }
    return this.cachedAnalysis;
  }

  private executeCommand(line: string): void {
    const { game, prompter } = this;
    const output = executeDisplayCommand(line, game, prompter.console.columns);
    if (output !== undefined) return prompter.printProse(`${output}\n`);
    const hintCommand = parseHintCommand(line, game);
    if (hintCommand) return this.printHint(hintCommand.move);
    const answer = line === "resign" ? line : parseTypedMove(line, game);
    if (answer !== "resign") validateMove(game.record, answer, game.formatter);
    this.answer = answer;
  }

  private printHint(move: Move | undefined): void {
    if (move !== undefined) validateMove(this.game.record, move, this.game.formatter);
    this.hasHadHint = true;
    this.prompter.printProse(
      `${formatHint(new Explainer(this.analysis).buildHint(move), this.context, true)}\n`,
    );
  }

  private isCorrect(move: Move): boolean {
    // Another move may win too, by a proof that is as deep.
    if (this.analysis.evaluateBestMove().proved) this.analysis.deepenProof(move);
    return this.analysis.computeLoss(move) < MIN_SERIOUS_GAP;
  }

  /** A wrong answer is explained against the best move, and otherwise the original error is. */
  private formatJudgement(answer: Move | "resign", isCorrect: boolean): string {
    const { analysis, context, originalMove } = this;
    const rival = isCorrect || answer === "resign" ? originalMove : answer;
    const { best, why } = new Explainer(analysis).buildHint(rival);
    const answerText =
      answer === "resign" ? "you gave this one up" : formatRatedMove(analysis.evaluateMove(answer), context);
    const isBest = answer !== "resign" && analysis.evaluateMove(answer).move === best.move;
    return joinLines([
      `${isCorrect ? "Correct" : "Wrong"}: ${answerText}.${isBest ? "" : ` The best is ${formatRatedMove(best, context)}.`}`,
      `Why: ${formatExplanation(why, best.move, context)}`,
      `In the game, your move was: ${formatInstruction(originalMove, context.view, context.formatter)}`,
      isCorrect && this.hasHadHint && "With a hint, it does not count as solved.",
    ]);
  }
}
