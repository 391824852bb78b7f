// A bar chart of the chance in each round, in text.

import { preventBreaks } from "../../util/wrapText";
import type { RoundSummary } from "../coach/types";

/** The label of each row of the chart, from the top. A row spans an equal part of 100 points. */
const ROW_LABELS = ["100% ", "75%  ", "50%  ", "25%  "];
/** In columns: the widest chart, the narrowest, and what the labels and the right margin need beside it. */
const MAX_CHART_WIDTH = 33;
const MIN_CHART_WIDTH = 2;
const MARGIN_WIDTH = 8;
/** From an empty cell to a full one. */
const UNICODE_BARS = " ▁▂▃▄▅▆▇█";
const ASCII_BARS = " .:#";
/** In bars. */
const AXIS_LABEL_INTERVAL = 5;

/** A long game, or a terminal of few `columns`, shows every second or third round. The last bar is the chance now. */
export function formatChart(rounds: readonly RoundSummary[], isAscii: boolean, columns = Infinity): string[] {
  const maxWidth = Math.min(Math.max(columns - MARGIN_WIDTH, MIN_CHART_WIDTH), MAX_CHART_WIDTH);
  const step = Math.ceil(rounds.length / (maxWidth - 1));
  const shownRounds = rounds.filter((_, index) => index % step === 0);
  const values = [...shownRounds.map(({ startPoints }) => startPoints), rounds[rounds.length - 1].endPoints];
  const barWidth = 2 * values.length <= maxWidth ? 2 : 1;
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
  return [...rows, `round ${axis}`.trimEnd()].map(preventBreaks);
}
