// Greedy word wrapping. Text is formatted with one line per paragraph, and wrapped once, when it is printed.

import { getDisplayWidth } from "./strings";
import { validateArgument } from "./validation";

/** In columns. A line of prose is shorter than this. */
const PROSE_WIDTH = 79;
/** It is a control character, so a user's text never contains it. */
const NO_BREAK_SPACE = "\x1f";
const ANSI_SGR_PATTERN = /\x1b\[\d+m/g;
/** The first column of a help row, under which its description does not continue. */
const HELP_COLUMN_PATTERN = /^ {2}\S.*? {2,}/;
/** A word with the spaces before it, and at the end of a prompt with the space after it. */
const WORD_PATTERN = / *[^ ]+(?: +$)?/g;

/** Marks `text` to stay on one line. The result must pass through wrapText or wrapProse. */
export function preventBreaks(text: string): string {
  return text.replaceAll(" ", NO_BREAK_SPACE);
}

function fitsWidth(text: string, width: number): boolean {
  return getDisplayWidth(text.replace(ANSI_SGR_PATTERN, "").replaceAll(NO_BREAK_SPACE, " ")) < width;
}

function wrapLine(line: string, width: number): string {
  if (width === Infinity || fitsWidth(line, width)) return line;
  const indent = " ".repeat(HELP_COLUMN_PATTERN.exec(line)?.[0].length ?? 2);
  const lines: string[] = [];
  for (const word of line.match(WORD_PATTERN) ?? []) {
    const lastIndex = lines.length - 1;
    if (lastIndex < 0) lines.push(word);
    else if (fitsWidth(lines[lastIndex] + word, width)) lines[lastIndex] += word;
    else lines.push(indent + word.trimStart());
  }
  return lines.join("\n");
}

/** Wraps each line of `text` to fit a terminal of `columns`. Continuation lines are indented. */
export function wrapText(text: string, columns: number = Infinity): string {
  validateArgument("columns", columns, typeof columns === "number" && columns > 0, "a positive number");
  const lines = text.split("\n").map((line) => wrapLine(line, columns));
  return lines.join("\n").replaceAll(NO_BREAK_SPACE, " ");
}

/** Wraps as wrapText does, but never wider than PROSE_WIDTH. */
export function wrapProse(text: string, columns: number = Infinity): string {
  return wrapText(text, columns > PROSE_WIDTH ? PROSE_WIDTH : columns);
}
