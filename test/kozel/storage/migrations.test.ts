import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseRow } from "../../../src/kozel/storage/entryRow";
import { copyFixture, listGames, openStores, runKozel, runSql } from "../../support/stores";

const WON_FILE = "2027-01-07T23-13-38-953Z-8461.txt";

function copyTextFiles() {
  const directory = copyFixture("format1");
  return { directory, text: readFileSync(join(directory, WON_FILE), "utf8") };
}

describe("format 1", () => {
  test("is imported once, with its progress, and its files are left", () => {
    const { directory, games, progress } = openStores(copyFixture("format1"));
    const names = readdirSync(directory);
    expect([games.countEntries("game"), openStores(directory).games.countEntries("game")]).toEqual([5, 5]);
    expect(progress.slice(0, 6)).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
    expect(readdirSync(directory).sort()).toEqual([...names, "games.sqlite"].sort());
    expect(new Set(games.listRows("game", 5).map(({ help }) => help))).toEqual(new Set(["unknown"]));
  });

  test("takes a copy once, however it was saved, and counts the earlier of two finishes", () => {
    const { directory, text } = copyTextFiles();
    const earlierText = text.replace("2027-01-07", "2026-01-07").replace("simple", "expert");
    writeFileSync(join(directory, "copy.txt"), `\ufeff${text.replaceAll("\n", "  \r\n")}`);
    writeFileSync(join(directory, "z.txt"), `\ufeff${earlierText.replaceAll("\n", " \t\r\n")}\r\n`);
    const { games, messages } = openStores(directory);
    const rows = games.listRows("game", 10).filter(({ seed }) => seed === 5);
    expect([rows.map(({ level, isCounted }) => `${level} ${isCounted}`), messages]).toEqual([
      ["simple 0", "expert 1"],
      [],
    ]);
  });

  test("merges the files of one deal and level, and keeps the counted result", () => {
    const { directory } = copyTextFiles();
    const text =
      "--seed 5 --level simple --moves 9H,take\nSaved: 2027-02-01\nResult: unfinished\nCounted: yes\nFormat: 1";
    writeFileSync(join(directory, "z.txt"), text);
    expect(listGames(directory).slice(0, 2)).toEqual(["simple: 1 won, 1 lost", "simple  won"]);
    expect(runKozel(directory, "--continue", ["redo"])).toMatch(/after 2 moves[^]*end of line 1\.\nYou win/);
  });

  test.each([
    ["five lines", (text) => text.slice(0, 40)],
    ["not a date", (text) => text.replace("2027-01", "2027-13")],
    ["move 1 is not legal", (text) => text.replace("--moves ", "--moves take,")],
    ["the result lost", (text) => text.replace("won", "lost")],
  ])("names a damaged file with the cause '%s', and does not count it", (cause, damage) => {
    const { directory, text } = copyTextFiles();
    writeFileSync(join(directory, WON_FILE), damage(text));
    const { games, messages } = openStores(directory);
    expect([games.countEntries("game"), games.countResults().map(({ result }) => result)]).toEqual([
      4,
      ["lost", "lost"],
    ]);
    expect(messages).toEqual([expect.stringMatching(new RegExp(`${WON_FILE}: .*${cause}`))]);
  });
});

describe("format 2", () => {
  /** Adds a further entry of the deal of seed 313, as the one played last. */
  const createFurtherEntrySql = (moves, result = null) =>
    `INSERT INTO entries SELECT 9, 1, 99, playedAt, kind, level, seed, deal, options, 0, 'yes', 'move', ${result !== null},
      ${result}, iif(${result} IS NULL, NULL, 9), '${moves}', 'JS,QS', iif(${result} IS NULL, NULL, '${moves}'), NULL, NULL FROM entries WHERE id = 1`;

  function migrateFixture(sql) {
    const directory = copyFixture("format2");
    runSql(directory, sql);
    const stores = openStores(directory);
    return { ...stores, rows: stores.games.listRows("game", 10) };
  }

  test("every move list becomes part of its deal's tree, and the counted entry gives the result", () => {
    const directory = copyFixture("format2");
    runSql(directory, createFurtherEntrySql("7S,9S,resign", "'lost'"));
    const oldRows = runSql(directory, "SELECT * FROM entries");
    const { games } = openStores(directory);
    for (const row of oldRows) {
      const { tree } = games.findEntry(row);
      const paths = [row.moves, row.redoMoves, row.finishMoves, row.retryMoves].filter(Boolean);
      expect(paths.filter((path) => !tree.lines.some((line) => line.startsWith(path)))).toEqual([]);
    }
    expect([games.countEntries("game"), games.listRows("game", 1)]).toMatchObject([
      3,
      [{ seed: 313, result: "won", help: "no", isCounted: 1, moves: "7S,9S,resign" }],
    ]);
  });

  test("if none of the merged entries is counted, the earliest finish gives the result", () => {
    const { rows } = migrateFixture(
      `${createFurtherEntrySql("resign", "'lost'")}; UPDATE entries SET isCounted = 0, finishOrder = finishOrder + 20 WHERE id = 1`,
    );
    expect(rows[0]).toMatchObject({ result: "lost", help: "yes", hasWon: 1 });
  });

  test("a review gets its number of decisions, and a drill keeps its position and its tries", () => {
    const { directory } = migrateFixture(
      "UPDATE entries SET review = '{}' WHERE id = 1; UPDATE drills SET solvedCount = 1, solvedOn = '2027-01-08'",
    );
    expect(runSql(directory, "SELECT decisionCount FROM entries WHERE review IS NOT NULL")).toEqual([
      { decisionCount: 19 },
      { decisionCount: 1 },
    ]);
    expect(runSql(directory, "SELECT moves, lostPoints, solvedCount, triedOn, tryOrder FROM drills")).toEqual(
      [{ moves: "AS", lostPoints: 22, solvedCount: 1, triedOn: "2027-01-08", tryOrder: 1 }],
    );
  });

  test("a row that cannot be read is carried over and named, and does not damage its deal's entry", () => {
    const { rows, messages, directory } = migrateFixture(
      `${createFurtherEntrySql("take")}; DELETE FROM entries WHERE id = 3`,
    );
    expect(messages).toEqual([expect.stringMatching(/seed 313 against simple cannot be read: move 1/)]);
    expect([rows[0].moves, parseRow(rows[2]).result]).toEqual(["take", "won"]);
    expect(runSql(directory, "SELECT lostPoints FROM drills")).toEqual([{ lostPoints: 22 }]);
  });

  test("an unfinished puzzle stays out of the tally until it is played again", () => {
    const { directory } = migrateFixture(
      "UPDATE entries SET result = NULL, finishMoves = NULL, finishOrder = NULL, help = 'yes' WHERE kind = 'puzzle'",
    );
    const tallies = [listGames(directory, "--puzzle")[0]];
    runKozel(directory, "--puzzle --game 1", ["undo"]);
    expect([...tallies, listGames(directory, "--puzzle")[0]].map((line) => line.slice(0, 14))).toEqual([
      "Solved: 0 of 0",
      "Solved: 0 of 1",
    ]);
  });
});
