// The output of --games: the totals, the progress and the last entries.

import { standardConsole } from "../../console/GameConsole";
import { printLine } from "../../console/program";
import { catchRefusal } from "../../util/errors";
import { formatCount } from "../../util/strings";
import { wrapProse } from "../../util/wrapText";
import type { GameKind } from "../config";
import { LEVEL_NAMES } from "../players/levels";
import type { Entry } from "../storage/entry";
import { formatLocalTime } from "../../util/localTime";
import { formatProgress, PROGRESS_WINDOW } from "../text/progressLine";
import { formatOption } from "./savedGames";
import { gameStore, practiceStore } from "./stores";

const MAX_LISTED_COUNT = 10;

function formatTotals(): string[] {
  const counts = gameStore.countResults();
  return LEVEL_NAMES.map((name) => {
    const [won, lost] = ["won", "lost"].map(
      (expected) => counts.find(({ level, result }) => level === name && result === expected)?.count ?? 0,
    );
    return `${name}: ${won} won, ${lost} lost`;
  });
}

function formatPuzzleTally(): string {
  const results = gameStore.listPuzzleResults();
  const streak = [...results, false].indexOf(false);
  return `Solved: ${results.filter(Boolean).length} of ${formatCount(results.length, "puzzle")}, with a streak of ${streak}.`;
}

/** If the store is unusable, the failed save has been reported. */
export function printPuzzleTally(): void {
  catchRefusal(
    () => printLine(formatPuzzleTally()),
    () => {},
  );
}

function formatResult({ kind, result, help, isCounted, isOver }: Entry): string {
  const isJudgedPuzzle = kind === "puzzle" && result !== null && help !== "unknown";
  const puzzleResult = result === "won" && help === "no" ? "solved" : "not solved";
  const parts = [
    isJudgedPuzzle ? puzzleResult : (result ?? "unfinished"),
    kind === "game" && help === "yes" && "with help",
    !isCounted && "not counted",
    result !== null && !isOver && "retry unfinished",
  ];
  return parts.filter(Boolean).join(", ");
}

export function formatGameList(kind: GameKind): string {
  const entries = gameStore.listEntries(kind, MAX_LISTED_COUNT);
  if (entries.length === 0)
    return `There are no saved ${kind}s. A ${kind} at a terminal is saved as you play.`;
  const rows = entries.map((entry, index) => {
    const label = `${String(index + 1).padStart(2)}. ${formatLocalTime(new Date(entry.playedAt))}`;
    return `${label}  ${entry.level.padEnd(6)}  ${formatResult(entry)}`;
  });
  const summary =
    kind === "puzzle"
      ? [formatPuzzleTally()]
      : [
          ...formatTotals(),
          wrapProse(
            formatProgress(practiceStore.listUnaidedCosts(2 * PROGRESS_WINDOW)),
            standardConsole.columns,
          ),
        ];
  return [...summary, "", `Your last ${kind}s, which ${formatOption(kind, "game N")} opens:`, ...rows].join(
    "\n",
  );
}
