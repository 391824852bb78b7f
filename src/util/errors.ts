// The errors for invalid input.

/** Input that the rules or limits do not allow. The message names the cause, and no state has changed. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}

/** A line that is neither a move nor a command. A prompt appends a pointer to `help`. */
export class ParseError extends Refusal {}
