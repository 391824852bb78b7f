// Reduces a typed line to one canonical spelling.

import { Refusal } from "../util/errors";
import { quoteInput } from "../util/strings";

/**
 * Returns `input` in lower case with single spaces. Every move and command uses Latin letters, so other
 * scripts and editing keys are refused here, where the cause can be named.
 */
export function normalizeInput(input: string): string {
  const text = /^[\s -~]*$/.test(input) ? input : normalizeUnicode(input);
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}

/** A regular expression literal would load its Unicode tables at start-up. */
const compilePattern = (source: string): RegExp => new RegExp(source, "gu");

function normalizeUnicode(input: string): string {
  if (/[\x1b\x7f\b]/.test(input)) {
    throw new Refusal("an arrow or another editing key does not work here; type the line again");
  }
  // A Windows console on code page 437 sends a suit symbol as one of these control characters.
  if (/[\x03-\x06]/.test(input)) {
    throw new Refusal("this console cannot send a suit symbol; type its letter, as in 10h");
  }
  // NFKC maps full-width digits and commas to ASCII. Ignorable code points include emoji variation selectors.
  const text = input.normalize("NFKC").replace(compilePattern("\\p{Default_Ignorable_Code_Point}"), "");
  const letter = compilePattern("(?!\\p{Script=Latin})\\p{Letter}").exec(text)?.[0];
  if (letter === undefined) return text;
  const script = ["Cyrillic", "Greek"].find((name) => compilePattern(`\\p{Script=${name}}`).test(letter));
  const cause = `has the ${script ?? "non-Latin"} letter "${letter}"`;
  throw new Refusal(`${quoteInput(text.trim())} ${cause}; switch to a Latin keyboard`);
}
