// Formats the account of a game, which stays on the screen: the chart, the turning point and the list of errors.

import { computeSum } from "../../util/statistics";
import { formatCount, formatList, joinLines } from "../../util/strings";
import { preventBreaks } from "../../util/wrapText";
import { sumCostsByIdea } from "../coach/points";
import type { ExplainedMove, Review, RoundSummary } from "../coach/types";
import { USER } from "../rules/types";
import type { CardFormatter } from "./CardFormatter";
import type { TextContext } from "./movePhrases";

/** The label of each row of the chart, from the top. A row spans an equal part of 100 points. */
const ROW_LABELS = ["100% ", "75%  ", "50%  ", "25%  "];
/** In columns, so that the chart and its labels fit a terminal of 40. */
const MAX_CHART_WIDTH = 33;
/** From an empty cell to a full one. */
const UNICODE_BARS = " ▁▂▃▄▅▆▇█";
const ASCII_BARS = " .:#";
/** In bars. */
const AXIS_LABEL_INTERVAL = 5;
/** In percentage points: a round with a smaller swing is no turning point. */
const MIN_SWING = 5;

/** A long game shows every second or third round. The last bar is the chance now. */
function formatChart(rounds: readonly RoundSummary[], isAscii: boolean): string[] {
  const step = Math.ceil(rounds.length / (MAX_CHART_WIDTH - 1));
  const shownRounds = rounds.filter((_, index) => index % step === 0);
  const values = [...shownRounds.map(({ startPoints }) => startPoints), rounds[rounds.length - 1].endPoints];
  const barWidth = 2 * values.length <= MAX_CHART_WIDTH ? 2 : 1;
  const bars = isAscii ? ASCII_BARS : UNICODE_BARS;
  const rows = ROW_LABELS.map((label, rowIndex) => {
    const cells = values.map((points) => {
      const fill = (points * ROW_LABELS.length) / 100 - (ROW_LABELS.length - 1 - rowIndex);
      return bars[Math.round(Math.min(Math.max(fill, 0), 1) * (bars.length - 1))].repeat(barWidth);
    });
    return `${label}|${cells.join("")}`.trimEnd();
  });
  const labels = shownRounds.filter((_, index) => index % AXIS_LABEL_INTERVAL === 0);
  const axis = labels.map(({ round }) => String(round).padEnd(AXIS_LABEL_INTERVAL * barWidth)).join("");
  return ["Chance by round", ...rows, `round ${axis}`.trimEnd()].map(preventBreaks);
}

function formatTurningPoint(
  rounds: readonly RoundSummary[],
  { view, formatter }: TextContext,
): string | false {
  const getSwing = ({ startPoints, endPoints }: RoundSummary): number => Math.abs(endPoints - startPoints);
  const [{ round, startPoints, endPoints, lostPoints }] = rounds.toSorted(
    (a, b) => getSwing(b) - getSwing(a),
  );
  if (Math.abs(endPoints - startPoints) < MIN_SWING) return false;
  let currentRound = 0;
  const clauses = view.history.flatMap((event) => {
    if (event.kind === "round") currentRound = event.round;
    if (currentRound !== round) return [];
    const subject = event.seat === USER ? "you" : "the computer";
    if (event.kind === "take") return `${subject} took ${formatCount(event.cards.length, "card")}`;
    if (event.kind === "end") return event.seat === USER ? "your attack was beaten" : "you beat the attack";
    if (event.kind === "draw") return `you drew ${formatter.formatCards(event.cards).join(" ")}`;
    return event.kind === "win" ? `${subject} went out` : [];
  });
  const summary = formatList(clauses, "and") || "it was not finished";
  const cost = `Your moves cost ${lostPoints > 0 ? formatCount(lostPoints, "point") : "nothing"}.`;
  const swing = `from ${startPoints}% to ${endPoints}%`;
  return `Turning point: round ${round}, ${swing}: ${summary}. ${cost}`;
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

export function formatAccount(review: Review, context: TextContext): string {
  const { rounds, errors, missedWinRounds } = review;
  const missedRounds = formatList([...new Set(missedWinRounds)].map(String), "and");
  const costliestIndex = errors.findIndex((error) =>
    errors.every(({ lostPoints }) => lostPoints <= error.lostPoints),
  );
  return joinLines([
    ...formatChart(rounds, context.formatter.isAscii),
    formatTurningPoint(rounds, context),
    missedRounds !== "" && `The computer threw away a forced win in round ${missedRounds}.`,
    ...errors.map((error, index) => formatErrorLine(error, index + 1, context.formatter)),
    formatCost(review),
    errors.length > 0 &&
      `Type review ${costliestIndex + 1} to see an error in full, retry ${costliestIndex + 1} to play it again, or guide.`,
  ]);
}
