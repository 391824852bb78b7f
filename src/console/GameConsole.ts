// A game's input and output, and their implementation on the standard streams.

import { Refusal } from "../util/errors";
import { escapeControlCharacters } from "../util/strings";
import { isInteractive, isStdoutTty, isTerminalClosed, loadTty, readLine, writeText } from "./stdio";

/** The input and output of a game. Pass your own to run a game without a terminal. */
export interface GameConsole {
  /** Prints `text` and a newline. */
  print(text: string): void;
  /** Returns the next line, or undefined at the end of the input. */
  ask(prompt: string): string | undefined;
  readonly colour?: boolean;
  /** The terminal's width, to which prose is wrapped. */
  readonly columns?: number;
  /** Whether the terminal has been closed. */
  closed?(): boolean;
  /** Clears the screen and the scrollback. Only a terminal has this. */
  clear?(): void;
  /** Shows a status line that the next output overwrites. Only a terminal has this. */
  status?(text: string): void;
}

/** What UTF-16, or any other invalid UTF-8, decodes to. */
const INVALID_UTF8_PATTERN = /[\0\ufffd]/g;
/** In columns. */
const STATUS_WIDTH = 24;
/** In lines: enough to scroll any screen. */
const SCROLL_HEIGHT = 100;

/** Asks Node, without touching process.stdout, which would make a pipe non-blocking. */
const hasColours = (): boolean => loadTty().WriteStream.prototype.getColorDepth() > 1;

/** Colour is a preference, but a terminal that lacks escape codes says so by this name. */
const isDumbTerminal = process.env.TERM === "dumb";

function clearScreen(): void {
  writeText(isDumbTerminal ? "\n".repeat(SCROLL_HEIGHT) : "\x1b[H\x1b[2J\x1b[3J");
}

export const standardConsole: GameConsole = {
  print(text: string): void {
    writeText(`${text}\n`);
  },

  ask(prompt: string): string | undefined {
    writeText(prompt);
    const line = readLine();
    const echo = typeof line === "string" ? line.replace(INVALID_UTF8_PATTERN, "").trim() : "";
    if (!isInteractive || line === undefined) writeText(`${escapeControlCharacters(echo)}\n`);
    if (line instanceof Refusal) throw line;
    if (line?.match(INVALID_UTF8_PATTERN))
      throw new Refusal("that line is not UTF-8 text; save the script as UTF-8");
    return line;
  },

  colour: (isStdoutTty || process.env.FORCE_COLOR !== undefined) && hasColours(),
  columns: (isStdoutTty && process.stdout.columns) || undefined,
  closed: isTerminalClosed,
  clear: isInteractive ? clearScreen : undefined,
  status:
    isInteractive && !isDumbTerminal
      ? (text): void => writeText(`${text.padEnd(STATUS_WIDTH)}\r`)
      : undefined,
};
