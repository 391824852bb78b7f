import fs, { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createEntry, restoreTimeline } from "../../../src/kozel/storage/entry";
import { createTempDirectory, testOnLinux } from "../../support/programs";
import { createRecord } from "../../support/records";
import { copyFixture, openStores } from "../../support/stores";

const WON_FILE = "2027-01-07T23-13-38-953Z-8461.txt";
const writeNothing = (connection) => connection.write(() => {});

function copyTextFiles() {
  const directory = join(copyFixture("format1"), "kozel");
  return { directory, text: readFileSync(join(directory, WON_FILE), "utf8") };
}

afterEach(() => jest.restoreAllMocks());

testOnLinux("reading creates nothing, and a write creates a private directory and file", () => {
  const { directory, connection, games, listener } = openStores(join(createTempDirectory(), "kozel"));
  expect([games.countEntries("game"), fs.existsSync(directory)]).toEqual([0, false]);
  writeNothing(connection);
  expect([directory, join(directory, "games.sqlite")].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
  expect(listener.onProgress).not.toHaveBeenCalled();
});

test("a write that throws changes nothing", () => {
  const { connection, games } = openStores(copyTextFiles().directory);
  expect(() => connection.write((database) => database.exec("DELETE FROM entries; nonsense"))).toThrow(
    "syntax error",
  );
  expect(games.countEntries("game")).toBe(5);
});

test.each([
  ["file is not a database", (path) => writeFileSync(path, "not SQLite, ".repeat(100))],
  ["it is format 3, from a later release", (path) => new DatabaseSync(path).exec("PRAGMA user_version = 3")],
  ["it is another program's database", (path) => new DatabaseSync(path).exec("CREATE TABLE other (id)")],
])("a database is named with the cause '%s', and left as it is", (cause, createFile) => {
  const { directory, connection, games } = openStores();
  const path = join(directory, "games.sqlite");
  createFile(path);
  const bytes = readFileSync(path);
  expect(() => games.countEntries("game")).toThrow(`${path}: ${cause}`);
  expect(() => writeNothing(connection)).toThrow(`${path}: ${cause}`);
  expect(readFileSync(path)).toEqual(bytes);
});

test("a long lock is a refusal, and the next write after it succeeds", () => {
  const { directory, connection } = openStores();
  writeNothing(connection);
  const other = new DatabaseSync(join(directory, "games.sqlite"));
  other.exec("BEGIN EXCLUSIVE");
  expect(() => writeNothing(connection)).toThrow("database is locked");
  other.close();
  expect(connection.write(() => "written")).toBe("written");
});

describe("the import of format 1", () => {
  test("happens once, reports its progress, and leaves the files", () => {
    const { directory, games, listener } = openStores(copyTextFiles().directory);
    const names = readdirSync(directory);
    expect([games.countEntries("game"), openStores(directory).games.countEntries("game")]).toEqual([5, 5]);
    expect(listener.onProgress.mock.calls.flat()).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
    expect(readdirSync(directory).sort()).toEqual([...names, "games.sqlite"].sort());
    expect(new Set(games.listEntries("game", 5).map(({ help }) => help))).toEqual(new Set(["unknown"]));
  });

  test("is not repeated if another process imports while the files are being read", () => {
    const { directory, games, listener } = openStores(copyTextFiles().directory);
    listener.onProgress.mockImplementationOnce(() => openStores(directory).games.countEntries("game"));
    expect(
      games.saveEntry(createEntry({ seed: 1, level: "simple" }, createRecord(313, "6C,AC"), true), true).id,
    ).toBe(6);
  });

  test("takes a copy once, however it was saved, and counts the earlier of two finishes", () => {
    const { directory, text } = copyTextFiles();
    const earlierText = text.replace("2027-01-07", "2026-01-07").replace("simple", "expert");
    writeFileSync(join(directory, "copy.txt"), `\ufeff${text.replaceAll("\n", "  \r\n")}`);
    writeFileSync(join(directory, "z.txt"), `\ufeff${earlierText.replaceAll("\n", " \t\r\n")}\r\n`);
    const { games, listener } = openStores(directory);
    const entries = games.listEntries("game", 10).filter(({ seed }) => seed === 5);
    expect(entries.map(({ level, isCounted }) => [level, isCounted])).toEqual([
      ["simple", 0],
      ["expert", 1],
    ]);
    expect(listener.onSkippedFile).not.toHaveBeenCalled();
  });

  test.each([
    ["five lines", (text) => text.slice(0, 40)],
    ["not a date", (text) => text.replace("2027-01", "2027-13")],
    ["move 1 is not legal", (text) => text.replace("--moves ", "--moves take,")],
    ["the result lost", (text) => text.replace("won", "lost")],
  ])("names a damaged file with the cause '%s', and does not count it", (cause, damage) => {
    const { directory, text } = copyTextFiles();
    writeFileSync(join(directory, WON_FILE), damage(text));
    const { games, listener } = openStores(directory);
    expect([games.countEntries("game"), games.countResults().map(({ result }) => result)]).toEqual([
      4,
      ["lost", "lost"],
    ]);
    expect(listener.onSkippedFile.mock.calls).toEqual([
      [join(directory, WON_FILE), expect.stringContaining(cause)],
    ]);
  });

  test("opens the games of a read-only directory, and writes them once it can", () => {
    const { directory, connection, games } = openStores(copyTextFiles().directory);
    // Permissions do not bind the superuser.
    const openSync = jest.spyOn(fs, "openSync").mockImplementation(() => {
      throw new Error("EROFS");
    });
    const entry = games.findUnfinishedEntry("game");
    expect(restoreTimeline(entry).record.moves).toHaveLength(13);
    expect(() => writeNothing(connection)).toThrow("EROFS");
    openSync.mockRestore();
    games.saveEntry(entry, true);
    expect(openStores(directory).games.countEntries("game")).toBe(5);
  });
});

test("only the access after a failure has the short timeout", () => {
  const { connection } = openStores();
  writeNothing(connection);
  const getTimeout = () => connection.selectRows("PRAGMA busy_timeout")[0].timeout;
  expect(() => connection.selectRows("nonsense")).toThrow("syntax error");
  expect([getTimeout(), getTimeout()]).toEqual([100, 2000]);
});
