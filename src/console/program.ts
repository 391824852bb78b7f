// What every command shares: --help, --version, --seed and the exit code.

import { Refusal } from "../util/errors";
import { generateSeed, MAX_SEED } from "../util/Random";
import { escapeControlCharacters } from "../util/strings";
import { wrapText } from "../util/wrapText";
import { type GameConsole, standardConsole } from "./GameConsole";
import { Options, type OptionTable } from "./Options";
import type { ExitReason } from "./Prompter";
import { installExitHandler, writeText } from "./stdio";

type Usage = Readonly<{ name: string; title: string; options: OptionTable; example: string }>;

export const SHARED_OPTIONS: OptionTable = {
  seed: ["N", `repeat a game: 0 to ${MAX_SEED}`],
  version: ["", "show the version"],
  help: ["", "show this text (or -h)"],
};

/** Prints `text`, wrapped to the terminal's width. */
export function printLine(text: string, console: GameConsole = standardConsole): void {
  console.print(wrapText(text, console.columns));
}

/** Prints one line on stderr. */
export function printError(programName: string, message: string): void {
  writeText(`${programName}: ${escapeControlCharacters(message)}\n`, 2);
}

export function formatSeedBanner(title: string, seed: number): string {
  return `${title}. To repeat this game, add --seed ${seed} to the same command.`;
}

function formatUsage({ name, title, example }: Usage, table: OptionTable): string {
  // A narrow terminal has no room for two columns.
  const isNarrow = (standardConsole.columns ?? Infinity) < 60;
  const rows = Object.entries(table).map(([option, [placeholder, description]]) => {
    const flag = `--${option} ${placeholder}`.trimEnd();
    return isNarrow ? `${flag}: ${description}` : `  ${flag.padEnd(26)}${description}`;
  });
  return [title, `Usage: ${name} [options]`, "", ...rows, "", `Example: ${name} ${example}`].join("\n");
}

/** Runs a game as a command. `main` throws a Refusal for invalid options before it prints anything. */
export function runProgram(usage: Usage, main: (options: Options, seed: number) => ExitReason): void {
  installExitHandler();
  try {
    const table = { ...usage.options, ...SHARED_OPTIONS };
    const options = new Options(process.argv.slice(2), table);
    if (options.has("help")) return printLine(formatUsage(usage, table));
    if (options.has("version")) return printLine(require("../../package.json").version);
    const seed = options.getInteger("seed", 0, MAX_SEED) ?? generateSeed();
    process.exitCode = main(options, seed) === "end of input" ? 1 : 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    printError(usage.name, error.message);
    process.exitCode = 2;
  }
}
