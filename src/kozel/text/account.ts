// Formats the account of a game, in at most twelve lines: the chart, the balance and the turning point.

import { formatCount, formatList } from "../../util/strings";
import type { Review, RoundSummary } from "../coach/types";
import { USER } from "../rules/types";
import type { Context } from "./reasons";

/** The label of each row of the chart, from the top. A row spans an equal part of 100 points. */
const ROW_LABELS = ["100% ", "75%  ", "50%  ", "25%  "];
/** In columns, so that the chart fits a narrow terminal. */
const MAX_CHART_WIDTH = 34;
/** From an empty cell to a full one. */
const [UNICODE_BARS, ASCII_BARS] = [" ▁▂▃▄▅▆▇█", " .:#"];
/** In bars. */
const AXIS_LABEL_INTERVAL = 5;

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
  return ["Chance by round", ...rows, `round ${axis}`.trimEnd()];
}

function formatBalance(rounds: readonly RoundSummary[]): string {
  const [start, end] = [rounds[0].startPoints, rounds[rounds.length - 1].endPoints];
  const loss = rounds.reduce((sum, { lostPoints }) => sum + lostPoints, 0);
  const remainder = end - start + loss;
  const externalChangeText = `${remainder < 0 ? "-" : "+"} ${Math.abs(remainder)} by cards and computer`;
  return `Balance: ${start} at the start - ${loss} by your moves ${externalChangeText} = ${end}`;
}

function formatTurningPoint(rounds: readonly RoundSummary[], { view, formatter }: Context): string {
  const getSwing = ({ startPoints, endPoints }: RoundSummary): number => Math.abs(endPoints - startPoints);
  const [{ round, startPoints, endPoints, lostPoints }] = rounds.toSorted(
    (a, b) => getSwing(b) - getSwing(a),
  );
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
  const summary = formatList(clauses, "and") || "it is still being played";
  const cost = `Your moves cost ${lostPoints > 0 ? formatCount(lostPoints, "point") : "nothing"}.`;
  const swing = `from ${startPoints}% to ${endPoints}%`;
  return `Turning point: round ${round}, ${swing}: ${summary}. ${cost}`;
}

export function formatAccount({ rounds, missedWinRounds, costliestRound }: Review, context: Context): string {
  const lines = formatChart(rounds, context.formatter.isAscii);
  lines.push(formatBalance(rounds), formatTurningPoint(rounds, context));
  const missedRounds = formatList([...new Set(missedWinRounds)].map(String), "and");
  if (missedRounds) lines.push(`The computer threw away a forced win in round ${missedRounds}.`);
  if (costliestRound) lines.push(`To retry your costliest move, type undo ${costliestRound}.`);
  return lines.join("\n");
}
