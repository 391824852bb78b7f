// Escaping, styling and plurals.

import { styleText } from "node:util";

/** In columns. */
const LINE_WIDTH = 79;
const ANSI_SGR_PATTERN = /\x1b\[\d+m/g;
const CONTROL_PATTERN = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;
/** In code points. */
const MAX_QUOTED_LENGTH = 24;

/** Escapes control and bidirectional formatting characters, so that user input cannot control a terminal. */
export function escapeControlCharacters(text: string): string {
  const escape = (match: string): string => `\\u${match.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll("\t", " ").replace(CONTROL_PATTERN, escape);
}

/** Quotes user input, truncated to fit in a one-line message. */
export function quoteInput(text: string): string {
  const characters = [...text];
  const ellipsis = characters.length > MAX_QUOTED_LENGTH ? "..." : "";
  return `"${escapeControlCharacters(characters.slice(0, MAX_QUOTED_LENGTH).join(""))}${ellipsis}"`;
}

/** Returns the number of terminal columns that `text` occupies. */
export function getDisplayWidth(text: string): number {
  // string-width is slow to load, and ASCII, the suit symbols and the chart's bars do not need it.
  if (/^[ -~♣♦♥♠▁-█]*$/.test(text)) return text.length;
  return (require("string-width") as typeof import("string-width")).default(text);
}

/** Always emits the escape codes: the caller decides whether colour is enabled. */
export function applyStyle(style: Parameters<typeof styleText>[0], text: string): string {
  return styleText(style, text, { validateStream: false });
}

export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Returns "a", "a or b" or "a, b or c". */
export function formatList(items: readonly string[], conjunction: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Joins `tokens` with spaces into lines of under `width` columns. Continuation lines start with `indent`. */
export function wrapTokens(tokens: Iterable<string>, width = LINE_WIDTH, indent = "  "): string {
  const lines: string[] = [];
  for (const token of tokens) {
    const lastIndex = lines.length - 1;
    if (lastIndex < 0) lines.push(token);
    else if (getVisibleWidth(`${lines[lastIndex]} ${token}`) < width) lines[lastIndex] += ` ${token}`;
    else lines.push(indent + token.trimStart());
  }
  return lines.join("\n");
}

/** Word-wraps a comma-separated list without splitting an item. */
export function wrapList(heading: string, items: readonly string[], terminator: string = ""): string {
  return wrapTokens([heading, ...`${items.join(",\n")}${terminator}`.split("\n")]);
}

export function wrapParagraph(text: string): string {
  return wrapTokens(text.split(/\s+/));
}

/** Rewraps the lines of `text` that overflow a terminal of `columns`. Without `columns`, it changes nothing. */
export function fitToColumns(text: string, columns: number | undefined): string {
  if (columns === undefined) return text;
  // A continuation line has an indent of two, and differs from a help row in having no second column.
  const lines = (columns < LINE_WIDTH ? text.replace(/\n {2}(?=\S)(?!.* {2})/g, " ") : text).split("\n");
  const fitLine = (line: string): string => {
    const indent = " ".repeat(/^ {2}\S.*? {2,}/.exec(line)?.[0].length ?? 2);
    // A line of fields, such as the status line, breaks between its fields.
    const separator = /^\S.* {3}/.test(line) ? /(?<=\S) (?= {2})/ : /(?<=\S) (?!$)/;
    return getVisibleWidth(line) < columns ? line : wrapTokens(line.split(separator), columns, indent);
  };
  return lines.map(fitLine).join("\n");
}

function getVisibleWidth(text: string): number {
  return getDisplayWidth(text.replace(ANSI_SGR_PATTERN, ""));
}
