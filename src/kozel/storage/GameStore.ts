import type { DatabaseSync } from "node:sqlite";
import type { GameKind } from "../config";
import type { GameRecord } from "../rules/GameRecord";
import type { Database } from "./Database";
import { type Entry, type EntryKey, mergeEntries } from "./entry";
import { ENTRY_COLUMNS, type EntryRow, formatRow, parseRow } from "./entryRow";

export type ResultCount = Pick<Entry, "level" | "result"> & { readonly count: number };

const SELECT_ROWS = `SELECT ${ENTRY_COLUMNS} FROM entries`;
const SELECT_BY_KEY = `${SELECT_ROWS} WHERE deal = ? AND level = ?`;

/** Inserts or updates a row as the one played last. Its finishOrder is set once, by its first result of either kind. */
const UPSERT_ROW = `
  INSERT INTO entries (${ENTRY_COLUMNS}, playOrder, finishOrder) VALUES (
    ${ENTRY_COLUMNS.map((column) => `:${column}`)},
    (SELECT coalesce(max(playOrder), 0) + 1 FROM entries WHERE kind = :kind),
    iif(coalesce(:result, :puzzleResult) IS NULL, NULL, (SELECT coalesce(max(finishOrder), 0) + 1 FROM entries)))
  ON CONFLICT (deal, level) DO UPDATE SET
    ${[...ENTRY_COLUMNS, "playOrder"].map((column) => `${column} = excluded.${column}`)},
    finishOrder = coalesce(finishOrder, excluded.finishOrder)`;

function isCountedAtOtherLevel(connection: DatabaseSync, { deal, level }: EntryKey): boolean {
  const sql = "SELECT 1 FROM entries WHERE deal = ? AND level != ? AND isCounted AND +result IS NOT NULL";
  return connection.prepare(sql).get(deal, level) !== undefined;
}

/** The saved games and puzzles. Lists are of rows, so that one that cannot be read does not hide the others. */
export class GameStore {
  constructor(private readonly database: Database) {}

  /** Returns up to `count` rows, starting `offset` before the one played last. */
  listRows(kind: GameKind, count: number, offset: number = 0): EntryRow[] {
    const sql = `${SELECT_ROWS} WHERE kind = ? ORDER BY playOrder DESC LIMIT ? OFFSET ?`;
    return this.database.selectRows(sql, kind, count, offset);
  }

  /** Of the rows in which the user stands before a finish, returns the one `offset` before the one played last. */
  findUnfinishedRow(kind: GameKind, offset: number = 0): EntryRow | undefined {
    const sql = `${SELECT_ROWS} WHERE kind = ? AND NOT isOver ORDER BY playOrder DESC LIMIT 1 OFFSET ?`;
    return this.database.selectRows<EntryRow>(sql, kind, offset).at(0);
  }

  findEntry({ deal, level }: EntryKey): Entry | undefined {
    return this.database.selectRows<EntryRow>(SELECT_BY_KEY, deal, level).map(parseRow).at(0);
  }

  countEntries(kind: GameKind): number {
    const sql = "SELECT count(*) AS count FROM entries WHERE kind = ?";
    return this.database.selectRows<{ count: number }>(sql, kind)[0].count;
  }

  hasSeed(kind: GameKind, seed: number): boolean {
    const sql = "SELECT 1 FROM entries WHERE kind = ? AND seed = ? LIMIT 1";
    return this.database.selectRows(sql, kind, seed).length > 0;
  }

  countResults(): ResultCount[] {
    return this.database.selectRows(
      "SELECT level, result, count(*) AS count FROM entries WHERE isCounted AND result IS NOT NULL GROUP BY level, result",
    );
  }

  /** Returns whether each counted puzzle was solved or failed, latest first. */
  listPuzzleResults(): Entry["puzzleResult"][] {
    const sql =
      "SELECT puzzleResult FROM entries WHERE isCounted AND puzzleResult IS NOT NULL ORDER BY finishOrder DESC";
    return this.database.selectRows<Entry>(sql).map(({ puzzleResult }) => puzzleResult);
  }

  /** Merges `entry` into the stored one, as mergeEntries does, and returns the result. */
  saveEntry(entry: Entry, given?: GameRecord): Entry {
    return this.database.write((connection) => {
      const row = connection.prepare(SELECT_BY_KEY).get(entry.deal, entry.level) as EntryRow | undefined;
      const merged = mergeEntries(row && parseRow(row), entry, given);
      const isRepeat = merged.result !== null && isCountedAtOtherLevel(connection, entry);
      const saved: Entry = isRepeat ? { ...merged, isCounted: 0 } : merged;
      connection.prepare(UPSERT_ROW).run(formatRow(saved));
      return saved;
    });
  }
}
