// A review, as text: its summary, the three costliest errors, and the account.

import { formatCount, joinLines } from "../../util/strings";
import { toPoints } from "../coach/points";
import type { ExplainedMove, Review } from "../coach/types";
import { compareBySuit } from "../rules/KozelGameCard";
import { formatAccount } from "./account";
import { ASSUMPTION, formatWinningVariation } from "./advice";
import type { CardFormatter } from "./CardFormatter";
import { formatInstruction } from "./events";
import { formatExplanation } from "./explanation";
import type { TextContext } from "./movePhrases";
import { formatOpponentHand, formatStatusLine, formatTricks } from "./table";

export function formatError(
  { view, played, best, why, line }: ExplainedMove,
  formatter: CardFormatter,
): string {
  const lossText = `. You fell from ${toPoints(best)}% to ${toPoints(played)}%`;
  const hand = formatter.formatCardList("You held:", view.hand.toSorted(compareBySuit));
  return joinLines([
    `Round ${view.round}: ${formatStatusLine(view, formatter)}`,
    `${hand}. ${formatTricks(view.tricks, formatter)}`,
    view.opponentKnown.length > 0 && formatOpponentHand(view, formatter),
    `Your move: ${formatInstruction(played.move, view, formatter)}`,
    `Better: ${formatInstruction(best.move, view, formatter)}${best.proved ? ", which wins by force" : lossText}.`,
    `Why: ${formatExplanation(why, best.move, { view, formatter })}`,
    formatWinningVariation(line, formatter),
  ]);
}

export function formatReview(review: Review, context: TextContext): string {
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
  const sections = lessons.map((lesson) => formatError(lesson, context.formatter));
  return [summary, ...sections, formatAccount(review, context)].join("\n\n");
}
