// The errors for invalid input.

/** Input that the rules or limits do not allow. The message names the cause, and no state has changed. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}

/** Returns the result of `action`, or that of `fallback` if it throws a Refusal. */
export function catchRefusal<T>(action: () => T, fallback: (refusal: Refusal) => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return fallback(error);
    throw error;
  }
}

/** Returns the result of `action`, or throws its Refusal again with `prefix` before the message. */
export function prefixRefusal<T>(prefix: string, action: () => T): T {
  return catchRefusal(action, ({ message }) => {
    throw new Refusal(`${prefix}: ${message}`);
  });
}

/** A line that is neither a move nor a command. A prompt appends a pointer to `help`. */
export class ParseError extends Refusal {}
