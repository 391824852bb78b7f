// Runtime checks of arguments, because types do not constrain a JavaScript caller.

import { inspect } from "node:util";
import { Refusal } from "./errors";
import { formatList, quoteInput } from "./strings";

/** Throws a Refusal that names the parameter and its value, unless `isValid`. */
export function validateArgument(name: string, value: unknown, isValid: boolean, expected: string): void {
  if (isValid) return;
  const actual = typeof value === "string" ? quoteInput(value) : inspect(value, { depth: -1 });
  throw new Refusal(`${name} must be ${expected}, not ${actual}`);
}

export function validateInteger(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  validateArgument(name, value, false, `a whole number from ${min} to ${max}`);
}

export function validateType(name: string, value: unknown, type: "string" | "boolean" | "function"): void {
  validateArgument(name, value, typeof value === type, `a ${type}`);
}

export function validateIterable(name: string, value: Iterable<unknown>): void {
  validateArgument(name, value, typeof value?.[Symbol.iterator] === "function", "iterable");
}

export function validateEnum(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) validateArgument(name, value, false, formatList(choices.map(String), "or"));
}

/** Requires each key of `options` to be a key of `types`, with a value of that type. */
export function validateOptions<T extends object>(options: T, types: Record<keyof T, string>): void {
  validateArgument("options", options, options?.constructor?.name === "Object", "an object");
  for (const [name, value] of Object.entries(options)) {
    validateEnum("a key of options", name, Object.keys(types));
    const type = types[name as keyof T];
    const isValid = value === undefined || (Array.isArray(value) ? "array" : typeof value) === type;
    validateArgument(name, value, isValid && value !== null, `of type ${type}`);
  }
}
