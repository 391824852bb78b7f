import { formatCount } from "../../util/strings";
import { preventBreaks } from "../../util/wrapText";
import { toPoints } from "../coach/points";
import type { Hint, MoveEvaluation, Review } from "../coach/types";
import { PERFECT_INFORMATION_BANK_SIZE } from "../rules/Position";
import type { Move } from "../rules/types";
import { formatAccount } from "./account";
import type { CardFormatter } from "./CardFormatter";
import { formatInstruction } from "./events";
import { formatExplanation } from "./explanation";
import type { Context } from "./reasons";
import { compareBySuit } from "../rules/KozelGameCard";
import { formatOpponentHand, formatStatusLine, formatTricks } from "./table";

const MAX_SHOWN_PLIES = 10;
const ASSUMPTION = "if you follow hints against the expert";

function joinLines(lines: readonly (string | false)[]): string {
  return lines.filter(Boolean).join("\n");
}

function formatEvaluation(evaluation: MoveEvaluation): string {
  if (evaluation.proved) return evaluation.proved === "won" ? "wins by force" : "loses by force";
  return `${toPoints(evaluation)}%`;
}

/** A win in one move needs no line. */
function formatWinningLine(line: readonly Move[], formatter: CardFormatter): string | false {
  const moves = line.slice(0, MAX_SHOWN_PLIES).map(formatter.formatMove);
  if (line.length > MAX_SHOWN_PLIES) moves.push("...");
  const plies = moves.map((move, index) => (index % 2 === 0 ? move : `(${move})`)).join(" ");
  return line.length > 1 && `The win, with the longest defence in brackets: ${plies}`;
}

export function formatHint({ best, others, why, line, asked }: Hint, { view, formatter }: Context): string {
  const formatMove = ({ move }: MoveEvaluation): string => formatInstruction(move, view, formatter);
  const formatOther = (other: MoveEvaluation): string => `${formatMove(other)} (${formatEvaluation(other)})`;
  const subject = asked ?? best;
  const evaluationText = formatEvaluation(subject);
  const result = subject.proved
    ? `which ${evaluationText}`
    : `${evaluationText} to win${asked ? "" : ` ${ASSUMPTION}`}`;
  const isBest = subject.move === best.move;
  const isWorse = !isBest && (why.kind === "better" || why.kind === "refuted");

  const isEstimatedEndgame = view.bankSize <= PERFECT_INFORMATION_BANK_SIZE && !subject.proved;
  return joinLines([
    `${asked ? "Your move" : "Hint"}: ${formatMove(subject)}, ${result}.`,
    isWorse && `Better: ${formatOther(best)}`,
    `Why: ${formatExplanation(why, best.move, { view, formatter })}`,
    !isWorse &&
      others.length > 0 &&
      `Other moves: ${(isBest ? others : [best]).map(formatOther).map(preventBreaks).join(", ")}`,
    view.bankSize === 0 && formatOpponentHand(view, formatter),
    isEstimatedEndgame && "This endgame is too large to prove, so a percentage is an estimate.",
    (isBest || isWorse) && formatWinningLine(line, formatter),
  ]);
}

function formatReviewedMove(lesson: Review["lessons"][number], formatter: CardFormatter): string {
  const { view, played, best, why, line } = lesson;
  const lossText = `. You fell from ${toPoints(best)}% to ${toPoints(played)}%`;
  const hand = formatter.formatCardList("You held:", view.hand.toSorted(compareBySuit));
  return joinLines([
    `Round ${view.round}: ${formatStatusLine(view, formatter)}`,
    `${hand}. ${formatTricks(view.tricks, formatter)}`,
    view.bankSize <= PERFECT_INFORMATION_BANK_SIZE && formatOpponentHand(view, formatter),
    `Your move: ${formatInstruction(played.move, view, formatter)}`,
    `Better: ${formatInstruction(best.move, view, formatter)}${best.proved ? ", which wins by force" : lossText}.`,
    `Why: ${formatExplanation(why, best.move, { view, formatter })}`,
    formatWinningLine(line, formatter),
  ]);
}

export function formatReview(review: Review, context: Context): string {
  const { verdicts, lessons } = review;
  if (verdicts.length === 0) return "Review: there is nothing to review, as you have not yet made a choice.";
  const { sound = [], doubtful = [], mistake = [], unclear } = Object.groupBy(verdicts, ({ grade }) => grade);
  const grades = `${sound.length} sound, ${doubtful.length} doubtful and ${formatCount(mistake.length, "mistake")}`;
  const tooLargeCount = verdicts.filter(({ tooLarge }) => tooLarge).length;
  const summary = joinLines([
    `Review: ${formatCount(verdicts.length, "decision")}: ${grades}${unclear ? `; ${unclear.length} unclear` : ""}.`,
    `A figure estimates how often you win ${ASSUMPTION}.`,
    tooLargeCount > 0 && `The endgame was too large to prove at ${formatCount(tooLargeCount, "decision")}.`,
  ]);
  const sections = lessons.map((lesson) => formatReviewedMove(lesson, context.formatter));
  return [summary, ...sections, formatAccount(review, context)].join("\n\n");
}
