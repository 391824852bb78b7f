// An entry is one deal against one level: its timeline, its first finish and its latest retry.

import {
  formatConfig,
  type GameKind,
  getGameKind,
  type KozelConfig,
  parseStoredConfig,
  replayConfig,
} from "../config";
import type { GameRecord } from "../rules/GameRecord";
import { Timeline, type TimelineAction } from "../rules/Timeline";
import { USER } from "../rules/types";
import { ASCII_FORMATTER } from "../text/CardFormatter";

/** SQLite has no boolean type. */
export type Flag = 0 | 1;

/** A row of the table `entries`, which README.md describes. It has no `id` until it is saved. */
export interface Entry {
  readonly id: number | null;
  readonly version: number;
  readonly playedAt: string;
  readonly kind: GameKind;
  readonly level: KozelConfig["level"];
  readonly seed: number;
  readonly deal: string;
  readonly options: string;
  readonly isCounted: Flag;
  readonly help: "yes" | "no" | "unknown";
  readonly lastAction: TimelineAction;
  readonly isOver: Flag;
  readonly result: "won" | "lost" | null;
  readonly moves: string;
  readonly redoMoves: string | null;
  readonly finishMoves: string | null;
  readonly retryMoves: string | null;
}

const RESIGNATION = "resign";

export function serializeMoves({ moves, isResigned }: GameRecord): string {
  return [...moves.map(ASCII_FORMATTER.formatMove), ...(isResigned ? [RESIGNATION] : [])].join();
}

/** Replays `moves`, which is one of the move lists of `entry`, or throws a Refusal. */
export function replayMoves({ options }: Pick<Entry, "options">, moves: string): GameRecord {
  const items = moves === "" ? [] : moves.split(",");
  const isResigned = items.at(-1) === RESIGNATION;
  const record = replayConfig(parseStoredConfig(options), isResigned ? items.slice(0, -1) : items);
  return isResigned ? record.withResignation() : record;
}

/** Identifies the position after `moveCount` moves of `record`. With 0, that is its deal. */
export function formatPositionKey(record: GameRecord, moveCount: number): string {
  const moves = record.moves.slice(0, moveCount).map(ASCII_FORMATTER.formatMove);
  return [ASCII_FORMATTER.formatCards(record.deck).join(""), record.firstLeader, ...moves].join();
}

/** Returns the columns that `config` determines. `record` is any game of its deal. */
export function describeDeal(
  config: KozelConfig,
  record: GameRecord,
): Pick<Entry, "kind" | "level" | "seed" | "deal" | "options"> {
  const { level, seed, puzzleStart = 0 } = config;
  const options = formatConfig({ ...config, moves: [] });
  return {
    kind: getGameKind(level),
    level,
    seed,
    deal: formatPositionKey(record, puzzleStart),
    options,
  };
}

/** Returns an entry that has not been saved, for a game that starts at `record`. */
export function createEntry(config: KozelConfig, record: GameRecord, isCounted: boolean): Entry {
  return {
    ...describeDeal(config, record),
    id: null,
    version: 0,
    playedAt: new Date().toISOString(),
    isCounted: isCounted ? 1 : 0,
    help: "no",
    lastAction: "open",
    isOver: record.winner === undefined ? 0 : 1,
    result: null,
    moves: serializeMoves(record),
    redoMoves: null,
    finishMoves: null,
    retryMoves: null,
  };
}

/** Help after the first finish cannot have changed the result. */
export function markHelp(entry: Entry): Entry {
  return entry.result === null ? { ...entry, help: "yes" } : entry;
}

/** Returns `entry` after the last action of `timeline`. */
export function applyTimeline(entry: Entry, { record, redoRecord, lastAction }: Timeline): Entry {
  const moves = serializeMoves(record);
  const redoMoves = redoRecord ? serializeMoves(redoRecord) : null;
  const isOver = record.winner === undefined ? 0 : 1;
  const next: Entry = { ...entry, playedAt: new Date().toISOString(), lastAction, isOver, moves, redoMoves };
  if (lastAction === "undo") return markHelp(next);
  if (lastAction !== "move") return next;
  if (entry.result !== null) return { ...next, retryMoves: moves };
  return isOver ? { ...next, finishMoves: moves, result: record.winner === USER ? "won" : "lost" } : next;
}

/** Whether `record` is the start of any move list of `entry`. */
export function containsPrefix(entry: Entry, record: GameRecord): boolean {
  const prefix = serializeMoves(record);
  const moveLists = [entry.moves, entry.redoMoves, entry.finishMoves, entry.retryMoves];
  return prefix === "" || moveLists.some((moves) => moves !== null && `${moves},`.startsWith(`${prefix},`));
}

/** Returns the game as it was left. */
export function restoreTimeline(entry: Entry): Timeline {
  const { moves, redoMoves, lastAction } = entry;
  const redoRecord = redoMoves === null ? undefined : replayMoves(entry, redoMoves);
  return new Timeline(replayMoves(entry, moves), redoRecord, lastAction);
}

/** Returns the game at its first finish, from which redo goes to the latest retry. */
export function restoreFirstFinish(entry: Entry): Timeline {
  const { moves, finishMoves, retryMoves } = entry;
  if (finishMoves === null) return restoreTimeline(entry);
  const redoMoves = retryMoves ?? (moves === finishMoves ? entry.redoMoves : moves);
  return restoreTimeline({ ...entry, moves: finishMoves, redoMoves, lastAction: "open" });
}
