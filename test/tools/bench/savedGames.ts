import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playGame, simplePlayer, USER } from "../../../src";
import { formatConfig } from "../../../src/kozel/config";
import { Timeline } from "../../../src/kozel/rules/Timeline";
import { Connection } from "../../../src/kozel/storage/Connection";
import { applyTimeline, createEntry } from "../../../src/kozel/storage/entry";
import { GameStore } from "../../../src/kozel/storage/GameStore";
import { writeEntry } from "../../../src/kozel/storage/writeEntry";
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
const TEXT_FILE_COUNT = 10_000;
const CONFIG = { seed: 1, level: "simple", review: false } as const;

/** Stores `gameCount` reviewed games with a drill each. They are copies of one game, under distinct keys. */
function createStore(dataHome: string, gameCount: number): GameStore {
  const connection = new Connection({ onProgress() {}, onSkippedFile() {} }, join(dataHome, "kozel"));
  const record = playGame(simplePlayer, simplePlayer, CONFIG.seed);
  const entry = applyTimeline(createEntry(CONFIG, record, true), new Timeline(record).advanceTo(record));
  connection.write((database) => {
    for (let index = 0; index < gameCount; index++)
      writeEntry(database, { ...entry, deal: index + entry.deal });
    database.exec(`UPDATE entries SET review = '{"trumps":12}';
      INSERT INTO drills (position, entryId, moveIndex, lostPoints)
      SELECT deal, id, ${record.getUserTurns()[0].moves.length}, 10 + id % 50 FROM entries`);
  });
  return new GameStore(connection);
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
  const store = createStore(dataHome, gameCount);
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
  const [entry] = store.listEntries("game", 1);
  printResult(
    "saving a move",
    formatTimes(Array.from({ length: 200 }, () => measureTime(() => store.saveEntry(entry, false)))),
  );

  const textHome = join(dataHome, "text");
  const fileCount = scaleSampleSize(TEXT_FILE_COUNT, scale);
  writeTextFiles(join(textHome, "kozel"), fileCount);
  printResult(`importing ${fileCount} text files`, formatTimes([measureKozel(textHome, ["--games"])]));
  rmSync(dataHome, { recursive: true });
}
