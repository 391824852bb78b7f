import { cpSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { KozelGame } from "../../src";
import { Options } from "../../src/console/Options";
import { SHARED_OPTIONS } from "../../src/console/program";
import { main } from "../../src/kozel/cli/program";
import { OPTIONS, parseStoredConfig } from "../../src/kozel/config";
import { Database } from "../../src/kozel/storage/Database";
import { createEntry, describeFinish } from "../../src/kozel/storage/entry";
import { GameStore } from "../../src/kozel/storage/GameStore";
import { PracticeStore } from "../../src/kozel/storage/PracticeStore";
import { createTempDirectory, ROOT } from "./programs";

/** The user's moves of a win with seed 313 against the simple level. */
export const WINNING_INPUT =
  "6c done qd take qd js qc 6h 10c done kc 8d 7h 7s done 6d 8s ah done 7d 6s done qh qs 9d kd".split(" ");

/** As an input line, it ends the program at once, as a signal does. */
export const INTERRUPT = Symbol("interrupt");

/** Opens the stores of `directory` as another process would. */
export function openStores(directory = createTempDirectory()) {
  const progress: number[] = [];
  const messages: string[] = [];
  const listener = {
    onProgress: (fraction) => progress.push(fraction),
    onDamage: (text) => messages.push(text),
  };
  const database = new Database(listener, directory);
  return {
    directory,
    progress,
    messages,
    database,
    games: new GameStore(database),
    practice: new PracticeStore(database),
  };
}

/** Returns a game that is resigned after the moves of `options`, and its entry. */
export function createResignedEntry(options: string) {
  const config = parseStoredConfig(options);
  const { seed, first, moves } = config;
  const record = new KozelGame({ seed, first, moves }).record.withResignation();
  return { record, entry: { ...createEntry(config, record, true), ...describeFinish(record) } };
}

/**
 * Runs Kozel in this process, with its store in `directory`, and returns its output. An input that is a function
 * is called with the output so far, while the prompt waits, and any string that it returns is typed.
 */
export function runKozel(
  directory: string,
  commandLine: string,
  input: Iterable<unknown> = [],
  isInteractive = true,
) {
  const options = new Options(commandLine.split(" "), { ...OPTIONS, ...SHARED_OPTIONS });
  const iterator = Iterator.from(input);
  let output = "";
  const print = (text) => void (output += `${text}\n`);
  const ask = (prompt) => {
    const { value, done } = iterator.next();
    if (value === INTERRUPT) throw INTERRUPT;
    const line = typeof value === "function" ? value(output + prompt) : value;
    if (!done && typeof line !== "string") return ask(prompt);
    print(prompt + (line ?? ""));
    return line;
  };
  try {
    main(options, options.getInteger("seed", 0, 2 ** 32) ?? 0, {
      console: { print, ask },
      isInteractive,
      directory,
    });
  } catch (error) {
    if (error !== INTERRUPT) throw error;
  }
  return output;
}

/** Returns the totals against simple or the puzzle tally, then each listed entry without its number and date. */
export function extractListing(output: string): string[] {
  return output.match(/^(simple|Solved): .*|(?<=:\d\d {2}).*|(?<=^ \d\. )the saved .*/gm);
}

export const listGames = (directory: string, options = "") =>
  extractListing(runKozel(directory, `--games ${options}`.trim()));

/** Runs SQL as a user's own tool would, and returns the rows of its first statement. */
export function runSql(directory: string, sql: string) {
  using connection = new DatabaseSync(join(directory, "games.sqlite"), {
    enableForeignKeyConstraints: false,
  });
  return sql.split(";").map((statement) =>
    connection
      .prepare(statement)
      .all()
      .map((row) => ({ ...row })),
  )[0];
}

/** Copies a fixture into a new data home, and returns the directory of the store. */
export function copyFixture(name: string): string {
  const directory = join(createTempDirectory(), "kozel");
  cpSync(join(ROOT, "test", "fixtures", name), directory, { recursive: true });
  return directory;
}
