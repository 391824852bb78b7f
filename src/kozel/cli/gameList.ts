// The output of --games: the totals and the last entries.

import { formatCount } from "../../util/strings";
import { LEVEL_NAMES } from "../players/levels";
import type { Entry, EntryKind } from "../storage/entry";
import { formatLocalTime } from "../../util/localTime";
import { formatOption } from "./savedGames";
import { gameStore } from "./stores";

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

export function formatPuzzleTally(): string {
  const results = gameStore.listPuzzleResults();
  const streak = [...results, false].indexOf(false);
  return `Solved: ${results.filter(Boolean).length} of ${formatCount(results.length, "puzzle")}, with a streak of ${streak}.`;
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

export function formatGameList(kind: EntryKind): string {
  const entries = gameStore.listEntries(kind, MAX_LISTED_COUNT);
  if (entries.length === 0)
    return `There are no saved ${kind}s. A ${kind} at a terminal is saved as you play.`;
  const rows = entries.map((entry, index) => {
    const label = `${String(index + 1).padStart(2)}. ${formatLocalTime(new Date(entry.playedAt))}`;
    return `${label}  ${entry.level.padEnd(6)}  ${formatResult(entry)}`;
  });
  const summary = kind === "puzzle" ? [formatPuzzleTally()] : formatTotals();
  return [...summary, "", `Your last ${kind}s, which ${formatOption(kind, "game N")} opens:`, ...rows].join(
    "\n",
  );
}
