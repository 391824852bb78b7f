// A cell of the board, and the parsing of a pick.

import { ParseError, Refusal } from "../util/errors";
import { quoteInput } from "../util/strings";

/** A cell of the board, zero-based. */
export interface Coordinate {
  readonly row: number;
  readonly col: number;
}

/** Parses 2,1 or 2 1 or 2;1, with or without brackets, and refuses a coordinate that is out of bounds. */
export function parseCoordinate(line: string, rowCount: number, colCount: number): Coordinate {
  const unbracketed = /^\(.*\)$|^\[.*\]$/.test(line) ? line.slice(1, -1).trim() : line;
  const match = /^(-?\d+)(?: ?[,;] ?| )(-?\d+)$/.exec(unbracketed);
  if (match !== null)
    return { row: parseIndex("row", match[1], rowCount), col: parseIndex("column", match[2], colCount) };
  if (line.match(/\d+/g)?.length === 4)
    throw new Refusal(`${quoteInput(line)} is two picks; cards are turned up one at a time`);
  const cause = line === "" ? "the line is empty" : `${quoteInput(line)} is not a pick`;
  throw new ParseError(`${cause}; type a row and a column, such as 0,0`);
}

function parseIndex(name: string, digits: string, size: number): number {
  const index = Number(digits);
  // Math.abs normalizes -0.
  if (index >= 0 && index < size) return Math.abs(index);
  const actual = Number.isSafeInteger(index) ? index : quoteInput(digits);
  throw new Refusal(`${name} ${actual} is out of bounds; ${name}s go from 0 to ${size - 1}`);
}
