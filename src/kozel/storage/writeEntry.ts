// Writes a row of `entries`, for a save and for the import. The caller holds a transaction.

import type { DatabaseSync } from "node:sqlite";
import type { Entry } from "./entry";

/** The keys of Entry, starting with the primary key. */
export const ENTRY_COLUMNS = (
  "id version playedAt kind level seed deal options isCounted help lastAction isOver result " +
  "moves redoMoves finishMoves retryMoves"
).split(" ");

/** Inserts or updates `entry` as the one played last, and returns it as stored. */
export function writeEntry(database: DatabaseSync, entry: Entry): Entry {
  // A deal counts once.
  const isDealCounted = database
    .prepare(
      "SELECT 1 FROM entries INDEXED BY entriesByDeal WHERE deal = ? AND id IS NOT ? AND isCounted AND result IS NOT NULL",
    )
    .get(entry.deal, entry.id);
  const row = { ...entry, isCounted: entry.result !== null && isDealCounted ? 0 : entry.isCounted };
  const parameters = ENTRY_COLUMNS.map((column) => `:${column}`);
  const updates = [...ENTRY_COLUMNS.slice(1), "playOrder"].map((column) => `${column} = excluded.${column}`);
  const statement = database.prepare(`
    INSERT INTO entries (${ENTRY_COLUMNS}, playOrder, finishOrder) VALUES (
      ${parameters},
      (SELECT coalesce(max(playOrder), 0) + 1 FROM entries WHERE kind = :kind),
      (SELECT coalesce(max(finishOrder), 0) + 1 FROM entries) * iif(:result IS NULL, NULL, 1))
    ON CONFLICT (id) DO UPDATE SET ${updates}, finishOrder = coalesce(finishOrder, excluded.finishOrder)
    RETURNING ${ENTRY_COLUMNS}`);
  return statement.get(row) as unknown as Entry;
}
