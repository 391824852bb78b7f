// Escaping, styling and plurals.

import { styleText } from "node:util";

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

/** Joins the lines that are not false. */
export function joinLines(lines: readonly (string | false)[]): string {
  return lines.filter((line) => line !== false).join("\n");
}
