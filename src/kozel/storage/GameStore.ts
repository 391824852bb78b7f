import type { DatabaseSync } from "node:sqlite";
import type { GameKind } from "../config";
import type { GameRecord } from "../rules/GameRecord";
import type { Connection } from "./Connection";
import { containsPrefix, type Entry, serializeMoves } from "./entry";
import { ENTRY_COLUMNS, writeEntry } from "./writeEntry";

export type ResultCount = Pick<Entry, "level" | "result"> & { readonly count: number };

const SELECT_ENTRIES = `SELECT ${ENTRY_COLUMNS} FROM entries`;

/** Inserts `entry`. It is uncounted if its deal has an entry against that level already. */
function insertEntry(database: DatabaseSync, entry: Entry): Entry {
  const isRepeated = database
    .prepare("SELECT 1 FROM entries WHERE deal = ? AND level = ?")
    .get(entry.deal, entry.level);
  return writeEntry(database, { ...entry, id: null, isCounted: isRepeated ? 0 : entry.isCounted });
}

/** The saved games and puzzles. */
export class GameStore {
  constructor(private readonly connection: Connection) {}

  /** Returns up to `count` entries, starting `offset` before the one played last. */
  listEntries(kind: GameKind, count: number, offset: number = 0): Entry[] {
    const sql = `${SELECT_ENTRIES} WHERE kind = ? ORDER BY playOrder DESC LIMIT ? OFFSET ?`;
    return this.connection.selectRows(sql, kind, count, offset);
  }

  countEntries(kind: GameKind): number {
    return this.connection.selectRows<{ count: number }>(
      "SELECT count(*) AS count FROM entries WHERE kind = ?",
      kind,
    )[0].count;
  }

  /** Returns the unfinished game or retry that was played last. */
  findUnfinishedEntry(kind: GameKind): Entry | undefined {
    const sql = `${SELECT_ENTRIES} WHERE kind = ? AND NOT isOver ORDER BY playOrder DESC LIMIT 1`;
    return this.connection.selectRows<Entry>(sql, kind)[0];
  }

  /** Returns the entry in which a game that starts at `record` goes on: one that stands there, or has been there. */
  findEntry({ deal, level }: Entry, record: GameRecord): Entry | undefined {
    const sql = `${SELECT_ENTRIES} WHERE deal = ? AND level = ? ORDER BY isCounted DESC, id`;
    const entries = this.connection
      .selectRows<Entry>(sql, deal, level)
      .filter((entry) => containsPrefix(entry, record));
    const startMoves = serializeMoves(record);
    return entries.find(({ moves }) => moves !== "" && moves === startMoves) ?? entries[0];
  }

  hasSeed(kind: GameKind, seed: number): boolean {
    return (
      this.connection.selectRows("SELECT 1 FROM entries WHERE kind = ? AND seed = ? LIMIT 1", kind, seed)
        .length > 0
    );
  }

  countResults(): ResultCount[] {
    return this.connection.selectRows(
      "SELECT level, result, count(*) AS count FROM entries WHERE isCounted AND result IS NOT NULL GROUP BY level, result",
    );
  }

  /** Returns whether each counted, finished puzzle was solved, latest first. */
  listPuzzleResults(): boolean[] {
    const sql = `SELECT result = 'won' AND help = 'no' AS isSolved FROM entries
      WHERE level = 'puzzle' AND isCounted AND result IS NOT NULL AND help != 'unknown' ORDER BY +finishOrder DESC`;
    return this.connection.selectRows<{ isSolved: number }>(sql).map(({ isSolved }) => isSolved === 1);
  }

  /**
   * Saves `entry` by optimistic locking, and returns it as stored. `hasNewMove` says whether it has a move that
   * is not saved yet. If another process has moved since it was read, that move starts a further entry.
   */
  saveEntry(entry: Entry, hasNewMove: boolean): Entry {
    return this.connection.write((database) => {
      const stored = database.prepare(`${SELECT_ENTRIES} WHERE id = ?`).get(entry.id) as Entry | undefined;
      if (stored === undefined) return insertEntry(database, entry);
      if (stored.version === entry.version) {
        const help = stored.help === "yes" ? "yes" : entry.help;
        return writeEntry(database, { ...entry, help, version: entry.version + Number(hasNewMove) });
      }
      // A retry in a further entry follows an undo.
      if (hasNewMove)
        return insertEntry(database, entry.retryMoves === null ? entry : { ...entry, help: "yes" });
      if (entry.help === "yes")
        database.prepare("UPDATE entries SET help = 'yes' WHERE id = ? AND result IS NULL").run(entry.id);
      return entry;
    });
  }
}
