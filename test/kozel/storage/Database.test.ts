import fs, { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createTempDirectory, testOnLinux } from "../../support/programs";
import { copyFixture, createResignedEntry, openStores, runSql } from "../../support/stores";

const writeNothing = (database) => database.write(() => {});

afterEach(() => jest.restoreAllMocks());

testOnLinux("reading creates nothing, and a write creates a private directory and file", () => {
  const { directory, database, games, progress } = openStores(join(createTempDirectory(), "kozel"));
  expect([games.countEntries("game"), fs.existsSync(directory)]).toEqual([0, false]);
  writeNothing(database);
  expect([directory, join(directory, "games.sqlite")].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
  expect(progress).toEqual([]);
});

test("a write that throws changes nothing", () => {
  const { database, games } = openStores(copyFixture("format1"));
  expect(() => database.write((connection) => connection.exec("DELETE FROM entries; nonsense"))).toThrow(
    "syntax error",
  );
  expect(games.countEntries("game")).toBe(5);
});

test.each([
  ["file is not a database", (path) => writeFileSync(path, "not SQLite, ".repeat(100))],
  ["it is format 4, from a later release", (path) => new DatabaseSync(path).exec("PRAGMA user_version = 4")],
  ["it is another program's database", (path) => new DatabaseSync(path).exec("CREATE TABLE other (id)")],
])("a database is named with the cause '%s', and left as it is", (cause, createFile) => {
  const { directory, database, games } = openStores();
  const path = join(directory, "games.sqlite");
  createFile(path);
  const bytes = readFileSync(path);
  expect(() => games.countEntries("game")).toThrow(`${path}: ${cause}`);
  expect(() => writeNothing(database)).toThrow(`${path}: ${cause}`);
  expect(readFileSync(path)).toEqual(bytes);
});

test("a long lock is a refusal, and the next write after it succeeds", () => {
  const { directory, database } = openStores();
  writeNothing(database);
  const other = new DatabaseSync(join(directory, "games.sqlite"));
  other.exec("BEGIN EXCLUSIVE");
  expect(() => writeNothing(database)).toThrow("database is locked");
  other.close();
  expect(database.write(() => "written")).toBe("written");
});

test.each([
  ["format1", 5],
  ["format2", 3],
])("a store of %s that cannot be written still opens, and is migrated once it can be", (name, entryCount) => {
  const { directory, database, games } = openStores(copyFixture(name));
  // Permissions do not bind the superuser.
  const mkdirSync = jest.spyOn(fs, "mkdirSync").mockImplementation(() => {
    throw new Error("EROFS");
  });
  expect(games.countEntries("game")).toBe(entryCount);
  expect(() => writeNothing(database)).toThrow("EROFS");
  mkdirSync.mockRestore();
  games.saveEntry(createResignedEntry("--seed 77").entry);
  expect([games.countEntries("game"), runSql(directory, "PRAGMA user_version")]).toEqual([
    entryCount + 1,
    [{ user_version: 3 }],
  ]);
});

test("only the access after a failure has the short timeout", () => {
  const { database } = openStores();
  writeNothing(database);
  const getTimeout = () => database.selectRows("PRAGMA busy_timeout")[0].timeout;
  expect(() => database.selectRows("nonsense")).toThrow("syntax error");
  expect([getTimeout(), getTimeout()]).toEqual([100, 2000]);
});
