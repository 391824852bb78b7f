import { cpSync } from "node:fs";
import { join } from "node:path";
import { KozelGame } from "../../src";
import { Autosave } from "../../src/kozel/cli/Autosave";
import { parseStoredConfig, replayConfig } from "../../src/kozel/config";
import { Connection } from "../../src/kozel/storage/Connection";
import { createEntry } from "../../src/kozel/storage/entry";
import { GameStore } from "../../src/kozel/storage/GameStore";
import { PracticeStore } from "../../src/kozel/storage/PracticeStore";
import { createTempDirectory, ROOT } from "./programs";

/** The user's moves of a win with seed 313 against the simple level. */
export const WINNING_INPUT =
  "6c done qd take qd js qc 6h 10c done kc 8d 7h 7s done 6d 8s ah done 7d 6s done qh qs 9d kd".split(" ");

/** Opens the stores of `directory` as another process would. */
export function openStores(directory = createTempDirectory()) {
  const listener = { onProgress: jest.fn(), onSkippedFile: jest.fn() };
  const connection = new Connection(listener, directory);
  return {
    directory,
    listener,
    connection,
    games: new GameStore(connection),
    practice: new PracticeStore(connection),
  };
}

/** Starts a game against the simple policy from a line of options, as the program does at a terminal. */
export function startGame(store: GameStore, options: string) {
  const config = parseStoredConfig(options);
  const game = new KozelGame({ record: replayConfig(config, config.moves) });
  const printLine = jest.fn();
  const autosave = new Autosave(store, game, createEntry(config, game.record, !config.moves), printLine);
  autosave.joinSavedEntry();
  return { game, autosave, printLine };
}

/** Copies a fixture into a new data home, which it returns. */
export function copyFixture(name: string): string {
  const dataHome = createTempDirectory();
  cpSync(join(ROOT, "test", "fixtures", name), join(dataHome, "kozel"), { recursive: true });
  return dataHome;
}
