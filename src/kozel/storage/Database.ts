import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { Refusal } from "../../util/errors";
import { escapeControlCharacters } from "../../util/strings";
import { isCurrentFormat, migrateDatabase } from "./migrations";
import { listTextFiles, type MigrationContext } from "./textFiles";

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

/**
 * The database of saved games. The file is opened for each transaction, because a handle would outlive a file
 * that is deleted or replaced. Every failure is a Refusal that names the file and the cause.
 */
export class Database {
  /** What reads use while the file is missing or cannot be migrated. */
  private memoryCopy: DatabaseSync | undefined;
  private hasFailed: boolean = false;

  constructor(
    private readonly listener: Omit<MigrationContext, "directory">,
    private directory?: string,
  ) {}

  selectRows<Row>(sql: string, ...parameters: SQLInputValue[]): Row[] {
    const select = (connection: DatabaseSync): Row[] => connection.prepare(sql).all(...parameters) as Row[];
    return this.translateErrors(() => {
      using file = existsSync(this.path) ? this.connect(this.path) : undefined;
      if (file && isCurrentFormat(file)) return select(file);
      try {
        if (!this.memoryCopy && (file || listTextFiles(this.getDirectory()).length > 0))
          return this.write(select);
      } catch {
        // The store is read-only, full or locked, and its games must still open.
      }
      return select((this.memoryCopy ??= this.createMemoryCopy(file)));
    });
  }

  /** Runs `action` in one transaction, which first creates or migrates the database if necessary. */
  write<T>(action: (connection: DatabaseSync) => T): T {
    return this.translateErrors(() => {
      mkdirSync(this.getDirectory(), { recursive: true, mode: PRIVATE_DIRECTORY_MODE });
      // SQLite would let other users read a file that it created.
      if (!existsSync(this.path)) closeSync(openSync(this.path, "a", PRIVATE_FILE_MODE));
      // Closing a connection rolls back its open transaction.
      using connection = this.connect(this.path);
      connection.exec("BEGIN IMMEDIATE");
      migrateDatabase(connection, { ...this.listener, directory: this.getDirectory() });
      const result = action(connection);
      connection.exec("COMMIT");
      return result;
    });
  }

  private get path(): string {
    return join(this.getDirectory(), FILE_NAME);
  }

  private getDirectory(): string {
    return (this.directory ??= findDataDirectory());
  }

  /** Node may have been built or run without node:sqlite, so it is loaded where a failure is reported. */
  private connect(path: string): DatabaseSync {
    const sqlite = require("node:sqlite") as typeof import("node:sqlite");
    return new sqlite.DatabaseSync(path, {
      timeout: this.hasFailed ? RETRY_BUSY_TIMEOUT_MS : BUSY_TIMEOUT_MS,
    });
  }

  private createMemoryCopy(file: DatabaseSync | undefined): DatabaseSync {
    const copy = this.connect(":memory:");
    if (file) copy.deserialize(file.serialize());
    migrateDatabase(copy, { ...this.listener, directory: this.getDirectory() });
    return copy;
  }

  private translateErrors<T>(action: () => T): T {
    try {
      const result = action();
      this.hasFailed = false;
      return result;
    } catch (error) {
      this.hasFailed = true;
      const location = this.directory === undefined ? "there is no home directory" : this.path;
      throw new Refusal(escapeControlCharacters(`${location}: ${(error as Error).message}`));
    }
  }
}
