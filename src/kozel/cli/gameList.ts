// The output of --games: the totals, the progress and the last entries.

import { catchRefusal } from "../../util/errors";
import { formatLocalTime } from "../../util/localTime";
import { formatCount } from "../../util/strings";
import { wrapProse } from "../../util/wrapText";
import { formatOption, type GameKind } from "../config";
import { LEVEL_NAMES } from "../players/levels";
import type { Entry } from "../storage/entry";
import { type EntryRow, parseRow } from "../storage/entryRow";
import type { GameStore } from "../storage/GameStore";
import type { PracticeStore } from "../storage/PracticeStore";
import { formatTrend, TREND_WINDOW } from "../text/trendLine";

const MAX_LISTED_COUNT = 10;

function formatTotals(games: GameStore): string[] {
  const counts = games.countResults();
  return LEVEL_NAMES.map((name) => {
    const [won, lost] = ["won", "lost"].map(
      (expected) => counts.find(({ level, result }) => level === name && result === expected)?.count ?? 0,
    );
    return `${name}: ${won} won, ${lost} lost`;
  });
}

export function formatPuzzleTally(games: GameStore): string {
  const results = games.listPuzzleResults();
  const solvedCount = results.filter((result) => result === "solved").length;
  const streak = [...results, "failed"].indexOf("failed");
  return `Solved: ${solvedCount} of ${formatCount(results.length, "puzzle")}, with a streak of ${streak}.`;
}

function formatEntry({
  playedAt,
  kind,
  level,
  result,
  puzzleResult,
  help,
  hasWon,
  isCounted,
}: Entry): string {
  const parts = [
    puzzleResult ? (puzzleResult === "solved" ? "solved" : "not solved") : (result ?? "unfinished"),
    kind === "game" && result !== null && help === "yes" && "with help",
    !isCounted && "not counted",
    result === "lost" && hasWon && "won on a retry",
  ];
  return `${formatLocalTime(new Date(playedAt))}  ${level.padEnd(6)}  ${parts.filter(Boolean).join(", ")}`;
}

function formatListRow(row: EntryRow, index: number): string {
  const text = catchRefusal(
    () => formatEntry(parseRow(row)),
    ({ message }) => message,
  );
  return `${String(index + 1).padStart(2)}. ${text}`;
}

export function formatGameList(
  games: GameStore,
  practice: PracticeStore,
  kind: GameKind,
  columns?: number,
): string {
  const rows = games.listRows(kind, MAX_LISTED_COUNT);
  if (rows.length === 0) return `There are no saved ${kind}s. A ${kind} at a terminal is saved as you play.`;
  const summary =
    kind === "puzzle"
      ? [formatPuzzleTally(games)]
      : [
          ...formatTotals(games),
          wrapProse(formatTrend(practice.listUnaidedReviews(2 * TREND_WINDOW)), columns),
        ];
  const heading = `Your last ${kind}s, which ${formatOption(kind, "game N")} opens:`;
  return [...summary, "", heading, ...rows.map(formatListRow)].join("\n");
}
