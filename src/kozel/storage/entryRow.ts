// Converts between an Entry and its row, which may have been damaged or edited by hand.

import { Refusal } from "../../util/errors";
import { escapeControlCharacters } from "../../util/strings";
import { dealConfig, parseStoredConfig } from "../config";
import { GameTree, type Path } from "../GameTree";
import type { GameRecord } from "../rules/GameRecord";
import { replayPath } from "../setup";
import type { Entry } from "./entry";

export type EntryRow = Omit<Entry, "tree"> & { readonly lines: string; readonly recency: string };

export const ENTRY_COLUMNS = (
  "deal level kind seed options playedAt isCounted help result puzzleResult finishMoves hasWon isOver moves " +
  "recency lines"
).split(" ");

export function formatRow({ tree, ...fields }: Entry): EntryRow {
  return { ...fields, lines: JSON.stringify(tree.lines), recency: JSON.stringify(tree.recency) };
}

/** Replays `path` on the deal of stored `options`, or throws a Refusal. */
export function replayStoredPath({ options }: Pick<Entry, "options">, path: Path): GameRecord {
  return replayPath(dealConfig(parseStoredConfig(options)), path);
}

export function validateTime(time: string): void {
  if (Number.isNaN(Date.parse(time))) throw new Refusal("its time is not a date");
}

/** Returns the message for an entry that cannot be read because of `error`. */
export function describeDamage(
  { kind, level, seed }: Pick<Entry, "kind" | "level" | "seed">,
  error: unknown,
): string {
  const name = `the saved ${kind} with seed ${seed}${kind === "game" ? ` against ${level}` : ""}`;
  return escapeControlCharacters(`${name} cannot be read: ${(error as Error).message}`);
}

function parseTree({ lines, recency }: Pick<EntryRow, "lines" | "recency">): GameTree {
  const tree = new GameTree(JSON.parse(lines), JSON.parse(recency));
  const isPermutation = new Set(tree.recency).size === tree.lines.length;
  if (isPermutation && tree.recency.every((index) => typeof tree.lines[index] === "string")) return tree;
  throw new Refusal("its lines and their order do not match");
}

/** Throws a Refusal that names the entry and the cause. Only the current line and the first finish are replayed. */
export function parseRow({ lines, recency, ...fields }: EntryRow): Entry {
  try {
    validateTime(fields.playedAt);
    const tree = parseTree({ lines, recency });
    const currentLine = tree.lines[tree.recency[0]] ?? "";
    for (const path of new Set([currentLine, fields.finishMoves ?? currentLine]))
      replayStoredPath(fields, path);
    if (!tree.hasPath(fields.moves)) throw new Refusal("its moves are in none of its lines");
    return { ...fields, tree };
  } catch (error) {
    throw new Refusal(describeDamage(fields, error));
  }
}
