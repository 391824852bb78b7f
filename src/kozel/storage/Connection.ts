import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { Refusal } from "../../util/errors";
import { escapeControlCharacters } from "../../util/strings";
import type { Entry } from "./entry";
import { SCHEMA, SCHEMA_VERSION } from "./schema";
import { type ImportListener, listTextFiles, readTextFiles } from "./textFiles";
import { writeEntry } from "./writeEntry";

const FILE_NAME = "games.sqlite";
/** How long to wait for another process's lock, and how long once a wait has failed. */
const BUSY_TIMEOUT_MS = 2000;
const RETRY_BUSY_TIMEOUT_MS = 100;
const PRIVATE_DIRECTORY_MODE = 0o700;
const PRIVATE_FILE_MODE = 0o600;

/** It throws if the user has no home directory, as env-paths does when it is loaded. */
function findDataDirectory(): string {
  const { default: getPaths } = require("env-paths") as typeof import("env-paths");
  return getPaths("kozel", { suffix: "" }).data;
}

function runTransaction<T>(database: DatabaseSync, action: (database: DatabaseSync) => T): T {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = action(database);
    database.exec("COMMIT");
    return result;
  } finally {
    if (database.isTransaction) database.exec("ROLLBACK");
  }
}

/** Returns false for an empty database, and throws for one of any other format. */
function hasSchema(database: DatabaseSync): boolean {
  const sql =
    "SELECT user_version AS version, (SELECT count(*) FROM sqlite_schema) AS size FROM pragma_user_version";
  const { version, size } = database.prepare(sql).get() as { version: number; size: number };
  if (version === SCHEMA_VERSION) return true;
  if (version > SCHEMA_VERSION) throw new Error(`it is format ${version}, from a later release`);
  if (version !== 0 || size > 0) throw new Error("it is another program's database");
  return false;
}

function createSchema(database: DatabaseSync, entries: readonly Entry[]): DatabaseSync {
  return runTransaction(database, () => {
    // Another process may have been first.
    if (hasSchema(database)) return database;
    database.exec(SCHEMA);
    for (const entry of entries) writeEntry(database, entry);
    return database;
  });
}

/**
 * The database of saved games. It is opened on first use, and created by the first write or to import text
 * files. Every failure is a Refusal that names the file and the cause, and the next call tries again.
 */
export class Connection {
  private file: DatabaseSync | undefined;
  /** The entries of the text files, which are read once. */
  private textEntries: readonly Entry[] | undefined;
  /** Holds `textEntries` while the file has no schema. */
  private memory: DatabaseSync | undefined;
  private hasFailed: boolean = false;

  constructor(
    private readonly listener: ImportListener,
    private directory?: string,
  ) {}

  selectRows<Row>(sql: string, ...parameters: SQLInputValue[]): Row[] {
    return this.translateErrors(
      () =>
        this.openForReading()
          .prepare(sql)
          .all(...parameters) as Row[],
    );
  }

  /** Runs `action` in one transaction. */
  write<T>(action: (database: DatabaseSync) => T): T {
    return this.translateErrors(() => runTransaction(this.openForWriting(), action));
  }

  private translateErrors<T>(action: () => T): T {
    try {
      const result = action();
      this.hasFailed = false;
      return result;
    } catch (error) {
      this.hasFailed = true;
      const location = this.directory === undefined ? "there is no home directory" : this.getPath();
      throw new Refusal(escapeControlCharacters(`${location}: ${(error as Error).message}`));
    }
  }

  private getDirectory(): string {
    return (this.directory ??= findDataDirectory());
  }

  private getPath(): string {
    return join(this.getDirectory(), FILE_NAME);
  }

  private getTextEntries(): readonly Entry[] {
    return (this.textEntries ??= readTextFiles(listTextFiles(this.getDirectory()), this.listener));
  }

  /** Returns the file's database if it exists and has the schema. */
  private findDatabase(): DatabaseSync | undefined {
    if (this.file === undefined && !existsSync(this.getPath())) return undefined;
    this.file ??= new DatabaseSync(this.getPath());
    this.file.exec(`PRAGMA busy_timeout = ${this.hasFailed ? RETRY_BUSY_TIMEOUT_MS : BUSY_TIMEOUT_MS}`);
    return hasSchema(this.file) ? this.file : undefined;
  }

  private openForWriting(): DatabaseSync {
    return this.findDatabase() ?? this.createDatabase();
  }

  private createDatabase(): DatabaseSync {
    const entries = this.getTextEntries();
    mkdirSync(this.getDirectory(), { recursive: true, mode: PRIVATE_DIRECTORY_MODE });
    // SQLite would let other users read a file that it created.
    closeSync(openSync(this.getPath(), "a", PRIVATE_FILE_MODE));
    this.file ??= new DatabaseSync(this.getPath(), { timeout: BUSY_TIMEOUT_MS });
    return createSchema(this.file, entries);
  }

  private openForReading(): DatabaseSync {
    const database = this.findDatabase() ?? this.memory;
    if (database) return database;
    const entries = this.getTextEntries();
    try {
      if (entries.length > 0) return this.createDatabase();
    } catch {
      // The directory is read-only or full, and its games must still open.
    }
    return (this.memory = createSchema(new DatabaseSync(":memory:"), entries));
  }
}
