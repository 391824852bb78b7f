import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assess, KozelGame, playGame, Random, simplePlayer, USER } from "../../../src";
import { formatConfig } from "../../../src/kozel/config";
import { Database } from "../../../src/kozel/storage/Database";
import { createEntry, describeFinish, type Entry } from "../../../src/kozel/storage/entry";
import { ENTRY_COLUMNS } from "../../../src/kozel/storage/entryRow";
import { GameStore } from "../../../src/kozel/storage/GameStore";
import { createDrills } from "../../../src/kozel/storage/PracticeStore";
import { createOpponent } from "../opponents";
import {
  computeMedian,
  formatTimes,
  measureProcess,
  measureTime,
  printHeading,
  printResult,
  scaleSampleSize,
} from "./measure";

const GAME_COUNT = 100_000;
const LINE_COUNT = 1000;
const TEXT_FILE_COUNT = 10_000;
const CONFIG = { seed: 1, level: "simple", review: false } as const;

const openDatabase = (dataHome: string) =>
  new Database({ onProgress() {}, onDamage() {} }, join(dataHome, "kozel"));

/** Stores `gameCount` reviewed games with a drill each. They are copies of one game, under distinct keys. */
function storeGames(dataHome: string, gameCount: number): Entry {
  const database = openDatabase(dataHome);
  const record = playGame(simplePlayer, simplePlayer, CONFIG.seed);
  const entry = new GameStore(database).saveEntry({
    ...createEntry(CONFIG, record, true),
    ...describeFinish(record),
  });
  const columns = ENTRY_COLUMNS.filter((name) => name !== "deal");
  // The move must be an error, or --practice would analyse and drop every candidate drill.
  const [{ moves: drillMoves }] = createDrills(entry, record, assess(record, CONFIG.seed));
  database.write((connection) =>
    connection.exec(`WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${gameCount})
      INSERT INTO entries (deal, playOrder, finishOrder, ${columns}) SELECT n || deal, n, n, ${columns} FROM numbers, entries;
      UPDATE entries SET review = '{"trumps":12}', decisionCount = 20;
      INSERT INTO drills (position, options, moves, lostPoints)
      SELECT deal, options, '${drillMoves}', 10 + playOrder % 50 FROM entries`),
  );
  return entry;
}

/** Stores one unfinished entry with `lineCount` lines, each of which is a whole game. */
function storeLines(dataHome: string, lineCount: number): Entry {
  const game = new KozelGame({ seed: CONFIG.seed });
  const user = createOpponent("33% random", new Random(1));
  do {
    while (game.winner === undefined) game.play(user(game.getView()));
    game.undo(game.tree.lines.length < lineCount ? 1 : undefined);
  } while (game.tree.lines.length < lineCount || game.record.round === 1);
  return new GameStore(openDatabase(dataHome)).saveEntry({
    ...createEntry(CONFIG, game.record, true),
    tree: game.tree,
  });
}

function measureSaves(dataHome: string, entry: Entry): string {
  const store = new GameStore(openDatabase(dataHome));
  return formatTimes(Array.from({ length: 200 }, () => measureTime(() => store.saveEntry(entry))));
}

function writeTextFiles(directory: string, fileCount: number): void {
  mkdirSync(directory, { recursive: true });
  for (let seed = 0; seed < fileCount; seed++) {
    const { moves, winner } = playGame(simplePlayer, simplePlayer, seed);
    const fields = `Saved: ${new Date().toISOString()}\nResult: ${winner === USER ? "won" : "lost"}\nCounted: yes\nFormat: 1`;
    writeFileSync(join(directory, `${seed}.txt`), `${formatConfig({ ...CONFIG, seed, moves })}\n${fields}\n`);
  }
}

const createEnv = (dataHome: string) => ({ ...process.env, XDG_DATA_HOME: dataHome });

function measureKozel(dataHome: string, args: string[], input = "quit\n"): number {
  return measureProcess(["dist/kozel.js", ...args], input, process.execPath, createEnv(dataHome));
}

/** `script` takes its time to exit, so the shell inside it times the program. */
function measureAtTerminal(dataHome: string): number {
  const command = `TIMEFORMAT='took %R'; time '${process.execPath}' dist/kozel.js`;
  const env = { ...createEnv(dataHome), SHELL: "/bin/bash" };
  const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], {
    input: "quit\n",
    env,
    encoding: "utf8",
  });
  return Number(/took (\S+)/.exec(stdout)?.[1]);
}

/** It needs Linux, for XDG_DATA_HOME and for the pseudo-terminal of `script`. */
export function benchmarkSavedGames(scale: number): void {
  if (process.platform !== "linux") return;
  const gameCount = scaleSampleSize(GAME_COUNT, scale);
  printHeading(`With ${gameCount} saved games`);
  const dataHome = mkdtempSync(join(tmpdir(), "card-games-"));
  const entry = storeGames(dataHome, gameCount);
  const printRatio = (label: string, baseline: string, measureRatio: () => number) => {
    const ratio = computeMedian(Array.from({ length: scale < 1 ? 3 : 31 }, measureRatio));
    printResult(label, `${ratio.toFixed(2)} × ${baseline}`);
  };
  printRatio(
    "start at a terminal",
    "with none",
    () => measureAtTerminal(dataHome) / measureAtTerminal(join(dataHome, "empty")),
  );
  printRatio(
    "--games",
    "Kozel's start",
    () => measureKozel(dataHome, ["--games"]) / measureKozel(dataHome, []),
  );
  printRatio(
    "the start of --practice",
    "a start with one hint",
    () => measureKozel(dataHome, ["--practice"]) / measureKozel(dataHome, [], "hint\nquit\n"),
  );
  printResult("saving a move", measureSaves(dataHome, entry));

  const [oneLineHome, linesHome] = ["one line", "lines"].map((name) => join(dataHome, name));
  storeLines(oneLineHome, 1);
  printResult(
    `saving a move with ${LINE_COUNT} lines`,
    measureSaves(linesHome, storeLines(linesHome, LINE_COUNT)),
  );
  printRatio(
    `--continue with ${LINE_COUNT} lines`,
    "with one",
    () => measureKozel(linesHome, ["--continue"]) / measureKozel(oneLineHome, ["--continue"]),
  );

  const textHome = join(dataHome, "text");
  const fileCount = scaleSampleSize(TEXT_FILE_COUNT, scale);
  writeTextFiles(join(textHome, "kozel"), fileCount);
  printResult(`importing ${fileCount} text files`, formatTimes([measureKozel(textHome, ["--games"])]));
  rmSync(dataHome, { recursive: true });
}
