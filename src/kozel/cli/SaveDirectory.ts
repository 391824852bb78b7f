// The files of saved games: one per game, in format 1, and a pointer to the one written last.

import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Refusal } from "../../util/errors";

export interface SavedGame {
  readonly fileName: string;
  /** The resume options. */
  readonly options: string;
  /** An ISO 8601 timestamp in UTC, so that string order is chronological. */
  readonly savedAt: string;
  readonly result: "unfinished" | "won" | "lost";
  /** Whether the result counts in the totals of --games. */
  readonly isCounted: boolean;
}

const { default: getPaths } = require("env-paths") as typeof import("env-paths");

const POINTER_FILE_NAME = "latest";
/** The format line is last, so that a truncated file never matches. */
const FILE_PATTERN =
  /^\ufeff?(--seed [ -~]+)\r?\nSaved: (\d{4}-\d\d-\d\dT[\d:.]+Z)\r?\nResult: (unfinished|won|lost)\r?\nCounted: (yes|no)\r?\nFormat: 1\s*$/;

export class SaveDirectory {
  constructor(readonly path: string = getPaths("kozel", { suffix: "" }).data) {}

  /** Returns undefined if the file is missing, unreadable or damaged. */
  readGame(fileName: string): SavedGame | undefined {
    const match = FILE_PATTERN.exec(this.readText(fileName));
    if (match === null) return undefined;
    const [, options, savedAt, result, counted] = match;
    return { fileName, options, savedAt, result, isCounted: counted === "yes" } as SavedGame;
  }

  /** Reads two files, however many games there are. */
  readLatestGame(): SavedGame | undefined {
    return this.readGame(this.readText(POINTER_FILE_NAME));
  }

  /** Returns every game, newest first. Throws a Refusal if the directory exists but cannot be read. */
  readAllGames(onDamagedFile: (path: string) => void): SavedGame[] {
    const games: SavedGame[] = [];
    try {
      for (const fileName of readdirSync(this.path).filter((name) => name.endsWith(".txt"))) {
        const game = this.readGame(fileName);
        if (game) games.push(game);
        else onDamagedFile(join(this.path, fileName));
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT") throw new Refusal(`the directory of saved games cannot be read: ${code}`);
    }
    return games.sort((a, b) => Number(a.savedAt < b.savedAt) - Number(a.savedAt > b.savedAt));
  }

  writeGame({ fileName, options, savedAt, result, isCounted }: SavedGame): void {
    mkdirSync(this.path, { recursive: true });
    const fields = `Saved: ${savedAt}\nResult: ${result}\nCounted: ${isCounted ? "yes" : "no"}\nFormat: 1`;
    this.writeAtomically(fileName, `${options}\n${fields}\n`);
    if (this.readText(POINTER_FILE_NAME) !== fileName) this.writeAtomically(POINTER_FILE_NAME, fileName);
  }

  private readText(fileName: string): string {
    try {
      // path.join would normalize each of thousands of paths.
      return readFileSync(this.path + sep + fileName, "utf8");
    } catch {
      return "";
    }
  }

  private writeAtomically(fileName: string, text: string): void {
    const temporaryPath = join(this.path, `${process.pid}.tmp`);
    try {
      writeFileSync(temporaryPath, text, { flush: true });
      renameSync(temporaryPath, join(this.path, fileName));
    } finally {
      rmSync(temporaryPath, { force: true });
    }
  }
}
