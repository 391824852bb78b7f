// The steps that bring a store of any format to the current one. A new format appends a step.

import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { GameTree, type Path } from "../GameTree";
import type { GameRecord } from "../rules/GameRecord";
import { USER } from "../rules/types";
import { type Entry, judgePuzzle } from "./entry";
import { describeDamage, formatRow, replayStoredPath, validateTime } from "./entryRow";
import { FORMAT_3_SCHEMA } from "./schema";
import { type MigrationContext, readTextFiles } from "./textFiles";

type Row = Readonly<Record<string, SQLInputValue>>;

/** The columns of format 2 that format 3 keeps in some form. */
type Format2Row = Omit<Entry, "tree" | "puzzleResult" | "hasWon"> &
  Readonly<Record<"redoMoves" | "retryMoves" | "review", string | null>> & {
    readonly playOrder: number;
    readonly finishOrder: number | null;
  };

/** `records` has the game of each move list, and is undefined if the row cannot be read. */
type ReplayedRow = Format2Row & { readonly records: Map<Path, GameRecord> | undefined };

const FORMAT_2_COLUMNS =
  "deal, level, kind, seed, options, playOrder, playedAt, isCounted, help, result, finishOrder, finishMoves, " +
  "isOver, moves, redoMoves, retryMoves, review";

function insertRows(connection: DatabaseSync, table: string, rows: readonly Row[]): void {
  if (rows.length === 0) return;
  const columns = Object.keys(rows[0]);
  const insertion = connection.prepare(
    `INSERT INTO ${table} (${columns}) VALUES (${columns.map((name) => `:${name}`)})`,
  );
  for (const row of rows) insertion.run(row);
}

/** Creates as much of format 2 as the next step reads, with a row for each text file of format 1. */
function importTextFiles(connection: DatabaseSync, context: MigrationContext): void {
  connection.exec(`CREATE TABLE entries (id INTEGER PRIMARY KEY, ${FORMAT_2_COLUMNS});
    CREATE TABLE drills (position, entryId, moveIndex, lostPoints, solvedCount, solvedOn)`);
  const countedDeals = new Set<string>();
  const rows = readTextFiles(context).map((entry, index) => {
    const { tree: _tree, puzzleResult: _puzzleResult, hasWon: _hasWon, ...row } = entry;
    const isCounted = entry.result !== null && countedDeals.has(entry.deal) ? 0 : entry.isCounted;
    if (entry.result !== null && isCounted) countedDeals.add(entry.deal);
    return { ...row, isCounted, playOrder: index + 1, finishOrder: entry.result && index + 1 };
  });
  insertRows(connection, "entries", rows);
}

/** In the order in which they become current. */
function listPaths({ finishMoves, redoMoves, retryMoves, moves }: Format2Row): Path[] {
  return [finishMoves, retryMoves, redoMoves, moves].filter((path) => path !== null);
}

function replayRow(row: Format2Row, context: MigrationContext): ReplayedRow {
  try {
    validateTime(row.playedAt);
    const paths = [...new Set(listPaths(row))];
    return { ...row, records: new Map(paths.map((path) => [path, replayStoredPath(row, path)])) };
  } catch (error) {
    context.onDamage(describeDamage(row, error));
    return { ...row, records: undefined };
  }
}

/** Merges the rows of one deal and level. The one played last gives the position, and the counted one the result. */
function mergeRows(rows: readonly ReplayedRow[]): Row {
  const [scored] = rows.toSorted(
    (a, b) =>
      b.isCounted - a.isCounted || (a.finishOrder ?? Number.MAX_VALUE) - (b.finishOrder ?? Number.MAX_VALUE),
  );
  const last = rows.reduce((a, b) => (b.playOrder > a.playOrder ? b : a));
  const { deal, level, kind, seed, isCounted, help, result, finishOrder, finishMoves, review } = scored;
  const { options, playOrder, playedAt, isOver, moves } = last;
  const tree = [...rows, last]
    .flatMap(listPaths)
    .reduce((union, path) => union.withPath(path), new GameTree());
  const hasWon = rows.some(({ records }) => records?.values().some(({ winner }) => winner === USER)) ? 1 : 0;
  const puzzleResult = result === null || help === "unknown" ? null : judgePuzzle(scored);
  const finish = review === null ? undefined : scored.records?.get(finishMoves ?? "");
  const outcome = { isCounted, help, result, puzzleResult, finishMoves, hasWon } as const;
  const row = formatRow({ deal, level, kind, seed, options, playedAt, isOver, moves, tree, ...outcome });
  return { ...row, playOrder, finishOrder, review, decisionCount: finish?.getUserDecisions().length ?? null };
}

/** A row that cannot be read would damage the others of its deal and level, so it gets a key of its own. */
function convertGroup(group: readonly ReplayedRow[]): Row[] {
  if (group.length === 1) return [mergeRows(group)];
  const { true: readable, false: damaged = [] } = Object.groupBy(
    group,
    ({ records }) => `${records !== undefined}` as const,
  );
  const separateRows = damaged.map((row) => mergeRows([{ ...row, deal: `${row.deal} ${row.playOrder}` }]));
  return readable ? [mergeRows(readable), ...separateRows] : separateRows;
}

/** Format 3 has one tree for each deal and level, and drills that do not depend on an entry. */
function convertListsToTrees(connection: DatabaseSync, context: MigrationContext): void {
  const rows = connection
    .prepare(`SELECT ${FORMAT_2_COLUMNS} FROM entries ORDER BY id`)
    .all() as unknown as Format2Row[];
  const groups = [...Map.groupBy(rows, ({ deal, level }) => `${deal} ${level}`).values()];
  const entries = groups.flatMap((group, index) => {
    context.onProgress(index / groups.length);
    return convertGroup(group.map((row) => replayRow(row, context)));
  });
  if (groups.length > 0) context.onProgress(1);
  const drillSql = `SELECT position, coalesce(options, '') AS options, finishMoves, moveIndex, lostPoints, solvedCount,
    solvedOn AS triedOn, iif(solvedOn IS NULL, 0, rank() OVER (ORDER BY solvedOn)) AS tryOrder
    FROM drills LEFT JOIN entries ON id = entryId`;
  const drills = connection
    .prepare(drillSql)
    .all()
    .map(({ finishMoves, moveIndex, ...drill }) => ({
      ...drill,
      moves: `${finishMoves ?? ""}`.split(",", Number(moveIndex) + 1).join(),
    }));
  connection.exec(`DROP TABLE drills; DROP TABLE entries; ${FORMAT_3_SCHEMA}`);
  insertRows(connection, "entries", entries);
  insertRows(connection, "drills", drills);
}

/** Each step makes a database of its `format` from one of the format before. An empty database is format 0. */
const MIGRATIONS = [
  { format: 2, migrate: importTextFiles },
  { format: 3, migrate: convertListsToTrees },
];

/** Returns the steps that the database needs, or throws if it is not one of this program's formats. */
function listPendingMigrations(connection: DatabaseSync): typeof MIGRATIONS {
  const sql =
    "SELECT user_version AS version, (SELECT count(*) FROM sqlite_schema) AS size FROM pragma_user_version";
  const { version, size } = connection.prepare(sql).get() as { version: number; size: number };
  if (MIGRATIONS.every(({ format }) => format < version))
    throw new Error(`it is format ${version}, from a later release`);
  const isKnown = version === 0 ? size === 0 : MIGRATIONS.some(({ format }) => format === version);
  if (!isKnown) throw new Error("it is another program's database");
  return MIGRATIONS.filter(({ format }) => format > version);
}

export function isCurrentFormat(connection: DatabaseSync): boolean {
  return listPendingMigrations(connection).length === 0;
}

/** The caller holds the transaction. */
export function migrateDatabase(connection: DatabaseSync, context: MigrationContext): void {
  for (const { format, migrate } of listPendingMigrations(connection)) {
    migrate(connection, context);
    connection.exec(`PRAGMA user_version = ${format}`);
  }
}
