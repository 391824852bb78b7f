import { parseArgs } from "node:util";
import { Refusal } from "../util/validation";
import { formatList, quoteInput } from "../util/strings";
import { normalizeInput } from "./normalizeInput";

/** By option name. `placeholder` is "" for a flag, and contains a comma for a list. */
export type OptionTable = Readonly<Record<string, readonly [placeholder: string, description: string]>>;

export function parseInteger(name: string, text: string, min: number, max: number): number {
  if (/^\+?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Refusal(`--${name} must be a whole number from ${min} to ${max}, not ${quoteInput(text)}`);
}

/** A command line, validated against a table of options. */
export class Options {
  readonly valuesByName: Map<string, string[]> = new Map();

  constructor(args: string[], table: OptionTable) {
    const names = Object.keys(table);
    const flags = names.map((name) => `--${name}`);
    const entries = names.map((name) => [name, { type: table[name][0] ? "string" : "boolean" }]);
    // Strict mode would refuse a deck that starts with a negative number, and its messages have three lines.
    const { tokens } = parseArgs({ args, options: Object.fromEntries(entries), strict: false, tokens: true });
    let openList: string[] | undefined;
    // An argument such as -12 gives a token for each digit.
    for (const token of tokens.filter(({ index }, position) => index !== tokens[position - 1]?.index)) {
      if (token.kind === "option-terminator") continue;
      const arg = args[token.index];
      if (openList && (token.kind === "positional" || /^-\d/.test(arg))) {
        // The shell has split the list, with or without its commas.
        openList.push(`${openList.pop()?.replace(/,$/, "")},${arg.replace(/^,/, "")}`);
        continue;
      }
      const name = token.kind === "positional" ? "" : arg === "-h" ? "help" : token.name;
      if (token.kind === "positional" || !names.includes(name))
        throw new Refusal(`${quoteInput(arg)} is not an option; use ${formatList(flags, "or")}`);
      const { value, inlineValue } = token;
      const [placeholder] = table[name];
      if (!placeholder && value !== undefined) throw new Refusal(`--${name} takes no value`);
      if (placeholder && (value === undefined || (!inlineValue && value.startsWith("--"))))
        throw new Refusal(`--${name} needs a value, as in --${name} ${placeholder}`);
      this.valuesByName.getOrInsert(name, []).push(value?.trim() ?? "");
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
