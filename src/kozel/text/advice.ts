// A hint, as text.

import { joinLines } from "../../util/strings";
import { preventBreaks } from "../../util/wrapText";
import { toPoints } from "../coach/points";
import type { Hint, MoveEvaluation } from "../coach/types";
import { PERFECT_INFORMATION_BANK_SIZE } from "../rules/Position";
import type { Move } from "../rules/types";
import type { CardFormatter } from "./CardFormatter";
import { formatExplanation } from "./explanation";
import { formatInstruction, type TextContext } from "./movePhrases";
import { formatOpponentHand } from "./table";

const MAX_SHOWN_PLIES = 10;
export const ASSUMPTION = "if you follow hints against the expert";

function formatEvaluation(evaluation: MoveEvaluation): string {
  if (evaluation.proved) return evaluation.proved === "won" ? "wins by force" : "loses by force";
  return `${toPoints(evaluation)}%`;
}

/** Formats a move with its figure, as in "lead 9♠ (61%)". */
export function formatRatedMove(evaluation: MoveEvaluation, context: TextContext): string {
  return preventBreaks(`${formatInstruction(evaluation.move, context)} (${formatEvaluation(evaluation)})`);
}

/** A win in one move needs no variation. */
export function formatWinningVariation(variation: readonly Move[], formatter: CardFormatter): string | false {
  const moves = variation.slice(0, MAX_SHOWN_PLIES).map(formatter.formatMove);
  if (variation.length > MAX_SHOWN_PLIES) moves.push("...");
  const plies = moves.map((move, index) => (index % 2 === 0 ? move : `(${move})`)).join(" ");
  return variation.length > 1 && `The win, with the longest defence in brackets: ${plies}`;
}

/** `isOpponentHandShown` says whether the table has the computer's hand already. */
export function formatHint(
  { best, others, why, line, asked }: Hint,
  context: TextContext,
  isOpponentHandShown = false,
): string {
  const { view, formatter } = context;
  const subject = asked ?? best;
  const evaluationText = formatEvaluation(subject);
  const result = subject.proved
    ? `which ${evaluationText}`
    : `${evaluationText} to win${asked ? "" : ` ${ASSUMPTION}`}`;
  const isBest = subject.move === best.move;
  const isWorse = !isBest && (why.kind === "better" || why.kind === "refuted");
  const otherTexts = (isBest ? others : [best]).map((other) => formatRatedMove(other, context));
  const isEstimatedEndgame = view.bankSize <= PERFECT_INFORMATION_BANK_SIZE && !subject.proved;
  return joinLines([
    `${asked ? "Your move" : "Hint"}: ${formatInstruction(subject.move, context)}, ${result}.`,
    isWorse && `Better: ${formatRatedMove(best, context)}`,
    `Why: ${formatExplanation(why, best.move, context)}`,
    !isWorse && others.length > 0 && `Other moves: ${otherTexts.join(", ")}`,
    view.bankSize === 0 && !isOpponentHandShown && formatOpponentHand(view, formatter),
    isEstimatedEndgame && "This endgame is too large to prove, so a percentage is an estimate.",
    (isBest || isWorse) && formatWinningVariation(line, formatter),
  ]);
}
