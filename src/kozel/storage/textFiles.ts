// Reads format 1, in which each game is a text file, for its migration to the database.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../util/errors";
import { dealConfig, parseStoredConfig } from "../config";
import { replayMoves } from "../setup";
import { createEntry, describeFinish, type Entry } from "./entry";
import { validateTime } from "./entryRow";

export interface MigrationContext {
  /** It has the text files. */
  readonly directory: string;
  readonly onProgress: (fraction: number) => void;
  /** `message` names a file or a row that cannot be read, and the cause. */
  readonly onDamage: (message: string) => void;
}

/** The format line is last, so that a truncated file never matches. */
const FILE_PATTERN =
  /^(--seed [ -~]+)\nSaved: (\S+)\nResult: (unfinished|won|lost)\nCounted: (yes|no)\nFormat: 1$/;

export function listTextFiles(directory: string): string[] {
  try {
    return readdirSync(directory)
      .filter((name) => name.endsWith(".txt"))
      .sort()
      .map((name) => join(directory, name));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}

/** Throws a Refusal unless `text` is a legal game. */
function parseTextFile(text: string): Entry {
  const match = FILE_PATTERN.exec(text);
  if (match === null) throw new Refusal("it does not have the five lines of format 1");
  const [, options, savedAt, result, counted] = match;
  validateTime(savedAt);
  const config = parseStoredConfig(options);
  const record = replayMoves(dealConfig(config), config.moves);
  const entry = {
    ...createEntry(config, record, counted === "yes"),
    ...(record.winner !== undefined && describeFinish(record)),
  };
  if ((entry.result ?? "unfinished") !== result)
    throw new Refusal(`its moves do not give the result ${result}`);
  return { ...entry, playedAt: new Date(savedAt).toISOString(), help: "unknown" };
}

/** Returns an entry for each distinct legal game, oldest first. */
export function readTextFiles({ directory, onProgress, onDamage }: MigrationContext): Entry[] {
  const paths = listTextFiles(directory);
  const entriesByText = new Map<string, Entry>();
  for (const [index, path] of paths.entries()) {
    onProgress(index / paths.length);
    try {
      // An editor may have added a byte-order mark, other line endings or trailing spaces.
      const text = readFileSync(path, "utf8")
        .trim()
        .replace(/[ \t]*[\r\n]\s*/g, "\n");
      entriesByText.getOrInsertComputed(text, parseTextFile);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      onDamage(`skipped the damaged file ${path}: ${code ?? message}`);
    }
  }
  if (paths.length > 0) onProgress(1);
  return [...entriesByText.values()].sort((a, b) => Date.parse(a.playedAt) - Date.parse(b.playedAt));
}
