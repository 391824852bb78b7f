import { ParseError, Refusal } from "../util/errors";
import { quoteInput } from "../util/strings";
import { validateArgument } from "../util/validation";
import { wrapProse, wrapText } from "../util/wrapText";
import type { GameConsole } from "./GameConsole";
import { normalizeInput } from "./normalizeInput";

export type ExitReason = "finished" | "quit" | "end of input";

export type HelpText = { readonly help: string; readonly rules: string };

/** Unwinds the stack on `quit` or the end of the input, so that game logic need not check for them. */
class ExitSignal {
  constructor(readonly reason: ExitReason) {}
}

/** Runs `callback`, which may prompt, and returns why it stopped. */
export function runUntilExit(callback: () => void): ExitReason {
  try {
    callback();
    return "finished";
  } catch (error) {
    if (error instanceof ExitSignal) return error.reason;
    throw error;
  }
}

/** The prompt loop that every game shares: help, rules, quit, refusals and the end of the input. */
export class Prompter {
  constructor(
    readonly console: GameConsole,
    private readonly helpText: HelpText,
  ) {
    const isValid = typeof console?.print === "function" && typeof console.ask === "function";
    validateArgument("console", console, isValid, "an object with print and ask");
  }

  /** Prints `text`, which is wrapped only at a terminal, so that a script reads it as one line. */
  printLine(text: string): void {
    this.console.print(wrapText(text, this.console.columns));
  }

  printProse(text: string): void {
    this.console.print(wrapProse(text, this.console.columns));
  }

  runGameLoop(loop: () => void): ExitReason {
    const reason = runUntilExit(loop);
    if (reason === "end of input") this.printLine("The input ended before the game was over.");
    return reason;
  }

  /**
   * Prompts until `handleLine` returns without throwing a Refusal, and passes it each normalized line.
   * Prints `header` before the first prompt and after `help` or `rules`.
   */
  promptUntilValid<T>(prompt: string, handleLine: (line: string) => T, header?: string): T {
    if (header !== undefined) this.printProse(header);
    for (;;) {
      try {
        const input = this.console.ask(wrapProse(prompt, this.console.columns));
        if (input === undefined) throw new ExitSignal("end of input");
        const line = normalizeInput(input);
        if (line === "quit" || line === "exit") throw new ExitSignal("quit");
        if (line !== "help" && line !== "?" && line !== "rules") return handleLine(line);
        this.printProse(line === "rules" ? this.helpText.rules : this.helpText.help);
        if (header !== undefined) this.printProse(header);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.printLine(`Sorry, ${error.message}${error instanceof ParseError ? ", or help" : ""}.`);
      }
    }
  }

  waitForEnter(prompt: string): void {
    this.promptUntilValid(prompt, (line) => {
      if (line !== "") throw new Refusal(`${quoteInput(line)} must wait; press Enter first, or type help`);
    });
  }

  /** For turns that read no input, and so would never detect its end. */
  exitIfClosed(): void {
    if (this.console.closed?.()) throw new ExitSignal("end of input");
  }
}
