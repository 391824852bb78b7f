import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playGame, simplePlayer } from "../../../src";
import { Autosave } from "../../../src/kozel/cli/Autosave";
import { formatConfig } from "../../../src/kozel/cli/config";
import { SaveDirectory } from "../../../src/kozel/cli/SaveDirectory";
import {
  computeMedian,
  formatTimes,
  measureProcess,
  measureTime,
  printHeading,
  printResult,
} from "./measure";

const GAME_COUNT = 10_000;

/** It needs Linux, for XDG_DATA_HOME and for the pseudo-terminal of `script`. */
export function benchmarkSavedGames(scale: number): void {
  if (process.platform !== "linux") return;
  printHeading(`With ${GAME_COUNT} saved games`);
  const dataHome = mkdtempSync(join(tmpdir(), "card-games-"));
  const directory = new SaveDirectory(join(dataHome, "kozel"));
  const { moves, winner } = playGame(simplePlayer, simplePlayer, 1);
  const options = formatConfig({ seed: 1, level: "simple", review: false, moves });
  new Autosave(console.log, true, undefined, directory).saveGame(options, winner, true);
  const text = readFileSync(join(directory.path, directory.readLatestGame()?.fileName ?? ""));
  for (let index = 1; index < GAME_COUNT; index++) writeFileSync(join(directory.path, `${index}.txt`), text);

  const emptyHome = join(dataHome, "empty");
  mkdirSync(emptyHome);
  const createEnv = (home: string) => ({ ...process.env, XDG_DATA_HOME: home });
  const measureKozel = (...args: string[]) =>
    measureProcess(["dist/kozel.js", ...args], "quit\n", process.execPath, createEnv(dataHome));
  const measureAtTerminal = (home: string) =>
    measureProcess(
      ["-qec", `'${process.execPath}' dist/kozel.js`, "/dev/null"],
      "quit\n",
      "script",
      createEnv(home),
    );
  const formatRatio = (measureRatio: () => number) =>
    computeMedian(Array.from({ length: scale < 1 ? 3 : 31 }, measureRatio)).toFixed(2);
  printResult(
    "start at a terminal",
    `${formatRatio(() => measureAtTerminal(dataHome) / measureAtTerminal(emptyHome))} × with none`,
  );
  printResult("--games", `${formatRatio(() => measureKozel("--games") / measureKozel())} × Kozel's start`);
  const autosave = new Autosave(console.log, true, undefined, directory);
  const times = Array.from({ length: 200 }, () =>
    measureTime(() => autosave.saveGame(options, undefined, true)),
  );
  printResult("saving a move", formatTimes(times));
  rmSync(dataHome, { recursive: true });
}
