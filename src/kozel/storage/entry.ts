// An entry is one deal against one level: its tree of moves, where the user stands, and its first finish.

import { formatConfig, type GameKind, getGameKind, type KozelConfig } from "../config";
import { formatPath, GameTree, type Path } from "../GameTree";
import type { GameRecord } from "../rules/GameRecord";
import { type Seat, USER } from "../rules/types";
import { ASCII_FORMATTER } from "../text/CardFormatter";

/** SQLite has no boolean type. */
export type Flag = 0 | 1;

/** README.md describes each field but `tree`, as a column of the table `entries`. */
export interface Entry {
  readonly deal: string;
  readonly level: KozelConfig["level"];
  readonly kind: GameKind;
  readonly seed: number;
  readonly options: string;
  readonly playedAt: string;
  readonly isCounted: Flag;
  readonly help: "yes" | "no" | "unknown";
  readonly result: "won" | "lost" | null;
  readonly puzzleResult: "solved" | "failed" | null;
  readonly finishMoves: Path | null;
  readonly hasWon: Flag;
  readonly isOver: Flag;
  readonly moves: Path;
  readonly tree: GameTree;
}

export type EntryKey = Pick<Entry, "deal" | "level">;

/** Identifies the position after `moveCount` moves of `record`. With 0, that is its deal. */
export function formatPositionKey(record: GameRecord, moveCount: number): string {
  const moves = record.moves.slice(0, moveCount).map(ASCII_FORMATTER.formatMove);
  return [ASCII_FORMATTER.formatCards(record.deck).join(""), record.firstLeader, ...moves].join();
}

/** Whether the user has played two different moves in one position of `tree`. */
export function hasRetriedMove({ deal }: EntryKey, tree: GameTree): boolean {
  return tree.hasUserBranch(Number(deal.split(",")[1]) as Seat);
}

/** Returns the fields of an entry in which the user now stands at `record`. */
export function describePosition(record: GameRecord): Pick<Entry, "moves" | "isOver" | "playedAt"> {
  return {
    moves: formatPath(record),
    isOver: record.winner === undefined ? 0 : 1,
    playedAt: new Date().toISOString(),
  };
}

export function describeFinish(record: GameRecord): Pick<Entry, "result" | "finishMoves"> {
  return { result: record.winner === USER ? "won" : "lost", finishMoves: formatPath(record) };
}

/** Returns an entry with no result, for a game that starts at `record`. */
export function createEntry(config: KozelConfig, record: GameRecord, isCounted: boolean): Entry {
  const { level, seed, puzzleStart = 0 } = config;
  return {
    ...describePosition(record),
    deal: formatPositionKey(record, puzzleStart),
    level,
    kind: getGameKind(level),
    seed,
    options: formatConfig({ ...config, moves: [] }),
    isCounted: isCounted ? 1 : 0,
    help: "no",
    result: null,
    puzzleResult: null,
    finishMoves: null,
    hasWon: 0,
    tree: new GameTree().withPath(formatPath(record)),
  };
}

/** A puzzle fails at its first help or loss, and is solved if it is won before either. */
export function judgePuzzle({
  kind,
  help,
  result,
}: Pick<Entry, "kind" | "help" | "result">): Entry["puzzleResult"] {
  if (kind !== "puzzle") return null;
  if (help === "yes" || result === "lost") return "failed";
  return result === "won" ? "solved" : null;
}

/**
 * Adds a program's `own` entry to the `stored` one. It only adds, and is idempotent, so a retried save, a second
 * program and a replaced file need no case of their own. `given` is the game of --moves, if the user gave any.
 */
export function mergeEntries(stored: Entry | undefined, own: Entry, given?: GameRecord): Entry {
  const base = stored ?? { ...own, tree: new GameTree(), result: null, finishMoves: null };
  const { seed, isCounted, help, result, puzzleResult, finishMoves } = base;
  const tree = base.tree.merge(own.tree);
  const merged: Entry = { ...own, seed, isCounted, tree, hasWon: base.hasWon || own.hasWon };
  if (result !== null) return { ...merged, help, result, puzzleResult, finishMoves };
  if (given?.winner !== undefined && !isCounted)
    return { ...merged, ...describeFinish(given), help, puzzleResult };

  // Lines that were played after the finish cannot have changed it.
  const treeAtFinish = own.finishMoves === null ? tree : base.tree.withPath(own.finishMoves);
  const hasNewGivenMoves = given !== undefined && !base.tree.hasPath(formatPath(given));
  const hasHelp =
    help === "yes" || own.help === "yes" || hasNewGivenMoves || hasRetriedMove(own, treeAtFinish);
  const entry: Entry = { ...merged, help: hasHelp ? "yes" : help };
  return {
    ...entry,
    puzzleResult: puzzleResult ?? (own.puzzleResult === "failed" ? "failed" : judgePuzzle(entry)),
  };
}
