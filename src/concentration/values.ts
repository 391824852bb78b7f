// The only two operations that the game requires of a card's value: == and <<.

import { escapeControlCharacters } from "../util/strings";

/** The text of a face-down card. */
export const FACE_DOWN = "x";

type Equatable<T> = { equals(other: T): boolean };

function hasEquals<T>(value: T): value is T & Equatable<T> {
  return typeof (value as Partial<Equatable<T>> | undefined)?.equals === "function";
}

export function areEqual<T>(a: T, b: T): boolean {
  return a === b || (hasEquals(a) && a.equals(b));
}

export function formatValue<T>(value: T): string {
  return escapeControlCharacters(String(value)).trim();
}

/** Counts the occurrences of each distinct value. */
export function countCopies<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  const distinctValues: T[] = [];
  for (const value of values) {
    // A Map compares keys by identity, so a value with its own equals needs a linear search.
    const key = (hasEquals(value) ? distinctValues.find((other) => value.equals(other)) : undefined) ?? value;
    if (!counts.has(key)) distinctValues.push(key);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** Whether every value of a valid deck occurs exactly twice. */
export function hasUniquePairs<T>(values: readonly T[]): boolean {
  return 2 * countCopies(values).size === values.length;
}
