// A review, as text: its summary, its costliest error, the chart and the list of errors. It fits one screen.

import { computeSum } from "../../util/statistics";
import { formatCount, joinLines } from "../../util/strings";
import { preventBreaks } from "../../util/wrapText";
import { sumCostsByIdea, toPoints } from "../coach/points";
import type { ExplainedMove, Review, RoundSummary } from "../coach/types";
import { compareBySuit } from "../rules/KozelGameCard";
import { ASSUMPTION, formatWinningVariation } from "./advice";
import type { CardFormatter } from "./CardFormatter";
import { formatChart } from "./chart";
import { formatExplanation } from "./explanation";
import { formatInstruction } from "./movePhrases";
import { formatOpponentHand, formatStatusLine, formatTricks } from "./table";

/** In percentage points: a round with a smaller swing is no turning point. */
const MIN_SWING = 5;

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
    `Your move: ${formatInstruction(played.move, { view, formatter })}`,
    `Better: ${formatInstruction(best.move, { view, formatter })}${best.proved ? ", which wins by force" : lossText}.`,
    `Why: ${formatExplanation(why, best.move, { view, formatter })}`,
    formatWinningVariation(line, formatter),
  ]);
}

function formatSummary({ verdicts }: Review): string {
  const { sound = [], doubtful = [], mistake = [], unclear } = Object.groupBy(verdicts, ({ grade }) => grade);
  const grades = `${sound.length} sound, ${doubtful.length} doubtful and ${formatCount(mistake.length, "mistake")}`;
  const tooLargeCount = verdicts.filter(({ tooLarge }) => tooLarge).length;
  return joinLines([
    `Review: ${formatCount(verdicts.length, "decision")}: ${grades}${unclear ? `; ${unclear.length} unclear` : ""}.`,
    tooLargeCount > 0 && `The endgame was too large to prove at ${formatCount(tooLargeCount, "decision")}.`,
  ]);
}

function formatTurningPoint({ rounds, missedWinRounds }: Review): string | false {
  const getSwing = ({ startPoints, endPoints }: RoundSummary): number => Math.abs(endPoints - startPoints);
  const summary = rounds.reduce((a, b) => (getSwing(b) > getSwing(a) ? b : a));
  const { round, startPoints, endPoints, lostPoints } = summary;
  if (getSwing(summary) < MIN_SWING) return false;
  const swing = `${startPoints}% to ${endPoints}%`;
  // A summary runs to the user's first move of the next round, so it includes the computer's lead in that round.
  const missedRound = missedWinRounds.find(
    (missed) => endPoints === 100 && (missed === round || missed === round + 1),
  );
  if (missedRound)
    return `Turning point: round ${missedRound}, ${swing}: the computer threw away a forced win.`;
  const isUserPlay = endPoints < startPoints && 2 * lostPoints > getSwing(summary);
  return `Turning point: round ${round}, ${swing}: mostly ${isUserPlay ? "your play" : "cards and the computer's play"}.`;
}

function formatErrorLine(
  { view, played, best, lostPoints, idea }: ExplainedMove,
  number: number,
  formatter: CardFormatter,
): string {
  const [playedText, bestText] = [played, best].map(({ move }) => formatter.formatMove(move));
  return `${number}. round ${view.round}: ${playedText}, better ${bestText}: ${preventBreaks(`${lostPoints} points,`)} ${idea}`;
}

function formatCost(review: Review): string {
  const costs = Object.entries(sumCostsByIdea(review));
  if (costs.length === 0) return "Cost: nothing, as no move was doubtful or a mistake.";
  const parts = costs.map(([idea, points]) => preventBreaks(`${idea} ${points}`));
  return `Cost: ${computeSum(costs.map(([, points]) => points))} points: ${parts.join(", ")}.`;
}

/** `columns` is the terminal's width. If `isAtPrompt`, it ends with the commands that go on from it. */
export function formatReview(
  review: Review,
  formatter: CardFormatter,
  columns?: number,
  isAtPrompt: boolean = false,
): string {
  const { verdicts, errors, rounds } = review;
  if (verdicts.length === 0) return "Review: there is nothing to review, as you have not yet made a choice.";
  const costliestError = errors.toSorted((a, b) => b.lostPoints - a.lostPoints).at(0);
  const number = costliestError && errors.indexOf(costliestError) + 1;
  return joinLines([
    formatSummary(review),
    costliestError !== undefined && formatError(costliestError, formatter),
    `Chance by round, ${ASSUMPTION}`,
    ...formatChart(rounds, formatter.isAscii, columns),
    formatTurningPoint(review),
    ...errors.map((error, index) => formatErrorLine(error, index + 1, formatter)),
    formatCost(review),
    isAtPrompt &&
      number !== undefined &&
      `Type review ${number} to see an error in full, retry ${number} to play it again, or guide.`,
  ]);
}
