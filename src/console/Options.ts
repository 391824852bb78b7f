import { parseArgs } from "node:util";
import { Refusal } from "../util/errors";
import { formatList, quoteInput } from "../util/strings";
import { normalizeInput } from "./normalizeInput";

/** By option name. `placeholder` is "" for a flag, and contains a comma for a list. */
export type OptionTable = Readonly<Record<string, readonly [placeholder: string, description: string]>>;

export function parseInteger(name: string, text: string, min: number, max: number): number {
  if (/^\+?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Refusal(`--${name} must be a whole number from ${min} to ${max}, not ${quoteInput(text)}`);
}

type Token = { readonly index: number } & (
  | { readonly kind: "positional" }
  | {
      readonly kind: "option";
      readonly name: string;
      readonly value?: string;
      readonly inlineValue?: boolean;
    }
);

/** Returns one token for each option or positional argument. */
function tokenize(args: string[], table: OptionTable): Token[] {
  const types = Object.entries(table).map(([name, [placeholder]]) => [
    name,
    { type: placeholder ? "string" : "boolean" },
  ]);
  // Strict mode would refuse a deck that starts with a negative number, and its messages have three lines.
  const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  // An argument such as -12 gives a token for each digit.
  const firstTokens = tokens.filter(({ index }, tokenIndex) => index !== tokens[tokenIndex - 1]?.index);
  return firstTokens.filter((token) => token.kind !== "option-terminator");
}

/** Throws a Refusal unless `token`, which was typed as `arg`, is an option of `table` with a suitable value. */
function parseOption(token: Token, arg: string, table: OptionTable): { name: string; value: string } {
  if (arg === "-h") return { name: "help", value: "" };
  if (token.kind === "positional" || !Object.hasOwn(table, token.name)) {
    const flags = Object.keys(table).map((name) => `--${name}`);
    throw new Refusal(`${quoteInput(arg)} is not an option; use ${formatList(flags, "or")}`);
  }
  const { name, value, inlineValue } = token;
  const [placeholder] = table[name];
  const isValueMissing = value === undefined || (!inlineValue && value.startsWith("--"));
  if (!placeholder && value !== undefined) throw new Refusal(`--${name} takes no value`);
  if (placeholder && isValueMissing)
    throw new Refusal(`--${name} needs a value, as in --${name} ${placeholder}`);
  return { name, value: value?.trim() ?? "" };
}

/** A command line, validated against a table of options. */
export class Options {
  readonly valuesByName: Map<string, string[]> = new Map();

  constructor(args: string[], table: OptionTable) {
    // The values of the last option, if it is a list that further arguments may continue.
    let openList: string[] | undefined;
    for (const token of tokenize(args, table)) {
      const arg = args[token.index];
      if (openList && (token.kind === "positional" || /^-\d/.test(arg))) {
        // The shell has split the list, with or without its commas.
        openList.push(`${openList.pop()?.replace(/,$/, "")},${arg.replace(/^,/, "")}`);
        continue;
      }
      const { name, value } = parseOption(token, arg, table);
      this.valuesByName.getOrInsert(name, []).push(value);
      const [placeholder] = table[name];
      openList = placeholder.includes(",") ? this.getValues(name) : undefined;
    }
  }

  has(name: string): boolean {
    return this.valuesByName.has(name);
  }

  /** Returns one value for each occurrence of the option. */
  getValues(name: string): string[] {
    return this.valuesByName.get(name) ?? [];
  }

  /** Concatenates every occurrence. If `isFreeText`, a semicolon is a separator only in a value with no comma. */
  getList(name: string, isFreeText: boolean = false): string[] | undefined {
    if (!this.has(name)) return undefined;
    return this.getValues(name).flatMap((value) => {
      const items = value.normalize().split(isFreeText && value.includes(",") ? "," : /[,;，]/);
      if (items.length > 1 && items.at(-1) === "") items.pop();
      return items.map((item) => item.trim());
    });
  }

  getInteger(name: string, min: number, max: number): number | undefined {
    const text = this.getValues(name).at(-1);
    return text === undefined ? undefined : parseInteger(name, text, min, max);
  }

  /** Returns one choice for each occurrence of the option. */
  getChoices<Choice extends string>(name: string, choices: readonly Choice[]): Choice[] {
    return this.getValues(name).map((text) => {
      const choice = choices.find((candidate) => candidate === normalizeInput(text));
      if (choice !== undefined) return choice;
      throw new Refusal(`--${name} must be ${formatList(choices, "or")}, not ${quoteInput(text)}`);
    });
  }
}
