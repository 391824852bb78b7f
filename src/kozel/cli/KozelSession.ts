import { type GameConsole, standardConsole } from "../../console/GameConsole";
import { type ExitReason, Prompter, runUntilExit } from "../../console/Prompter";
import { ParseError, Refusal } from "../../util/errors";
import { generateSeed, validateSeed } from "../../util/Random";
import { formatCount, formatList, quoteInput } from "../../util/strings";
import { validateArgument } from "../../util/validation";
import { KozelGame } from "../KozelGame";
import { LEVEL_NAMES, type LevelName } from "../players/levels";
import type { GameRecord } from "../rules/GameRecord";
import type { Move } from "../rules/types";
import { formatEvents, formatInstruction } from "../text/events";
import { createHelpText, INTRO_TEXT, POST_GAME_HELP_TEXT, PUZZLE_INTRO_TEXT } from "../text/helpText";
import type { CoachCommands, CoachListener } from "./CoachCommands";
import { executeDisplayCommand, parseHintCommand, parseTypedMove } from "./commands";
import { loadCoach } from "./lazyModules";

const UNDO_PATTERN = /^undo\b ?(?:to )?(?:round )?|^undo(?=\d)/;
const NUMBERED_COMMAND_PATTERN = /^(review|retry)(?: |(?=\d)|$)(.*)/;

interface SessionOptions extends CoachListener {
  /** Whether the caller prints a resume line. */
  readonly isResumable?: boolean;
  /** Returns a comment to print directly after the user's move, if any. */
  readonly formatFeedback?: (previousRecord: GameRecord, move: Move) => string | undefined;
}

/** "continue" means that the game is in progress again. */
export type PostGameAction = "continue" | "quit" | { readonly nextLevel: LevelName | undefined };

/** The read-eval-print loop of one game of Kozel. */
export class KozelSession {
  private readonly prompter: Prompter;
  private coachCommands: CoachCommands | undefined;

  constructor(
    private readonly game: KozelGame,
    private readonly coachSeed: number,
    private readonly console: GameConsole,
    private readonly options: SessionOptions = {},
  ) {
    validateArgument("game", game, game instanceof KozelGame, "a KozelGame");
    validateSeed(coachSeed);
    this.prompter = new Prompter(console, createHelpText(options.isResumable ?? false));
  }

  printIntro(): void {
    const { initialRecord, initialEvents, record, formatter, winner, puzzleStart } = this.game;
    const lines = winner === undefined ? [puzzleStart === undefined ? INTRO_TEXT : PUZZLE_INTRO_TEXT] : [];
    // The caller may have played or undone moves since the constructor.
    const isUnchanged = record === initialRecord || record.getPreviousRecords().at(-1) === initialRecord;
    const { moves, round } = isUnchanged ? initialRecord : record;
    if (moves.length > (puzzleStart ?? 0))
      lines.push(`Starting after ${formatCount(moves.length, "move")}, in round ${round}.`);
    if (isUnchanged && initialEvents.length > 0) lines.push(formatEvents(initialEvents, formatter));
    this.prompter.printProse(lines.join("\n"));
  }

  play(): ExitReason {
    const { game, prompter } = this;
    const execute = (line: string): void => prompter.printProse(this.executeGameCommand(line));
    const exitReason = prompter.runGameLoop(() => {
      while (game.winner === undefined)
        prompter.promptUntilValid(
          game.formatPrompt(this.console.columns),
          execute,
          `\n${game.drawTable(this.console.columns)}`,
        );
    });
    if (exitReason !== "finished") {
      const { hand, opponentSize, bankSize } = game.getView();
      const hands = `${formatCount(hand.length, "card")} in your hand, ${opponentSize} in the computer's`;
      prompter.printProse(`Stopped with ${hands} and ${bankSize} in the bank.`);
    }
    return exitReason;
  }

  promptPostGameAction(): PostGameAction {
    const prompter = new Prompter(this.console, POST_GAME_HELP_TEXT);
    let action: PostGameAction = "continue";
    const executeCommand = (line: string): void => {
      const output = this.executeSharedCommand(line);
      if (output === undefined) action = { nextLevel: this.parseAgain(line) };
      else prompter.printProse(output);
    };
    const exitReason = runUntilExit(() => {
      while (this.game.winner !== undefined && action === "continue")
        prompter.promptUntilValid("Type review, history, undo, again or quit: ", executeCommand, "");
    });
    return exitReason === "finished" ? action : "quit";
  }

  printReview(): void {
    this.prompter.printProse(`\n${this.coach.runReview()}`);
  }

  /** It is loaded on demand, because most games never use the coach. */
  private get coach(): CoachCommands {
    return (this.coachCommands ??= new (loadCoach().CoachCommands)(
      this.game,
      this.coachSeed,
      this.console,
      this.options,
    ));
  }

  /** Returns the output of a command that also works after the game, or undefined for any other line. */
  private executeSharedCommand(line: string): string | undefined {
    if (UNDO_PATTERN.test(line)) return this.executeUndo(line.replace(UNDO_PATTERN, ""));
    if (line === "redo") return this.executeRedo();
    const [, command, numberText] = NUMBERED_COMMAND_PATTERN.exec(line) ?? [];
    if (command === "review")
      return numberText === "" ? this.coach.runReview() : this.coach.showError(numberText);
    if (command === "retry") return this.executeRetry(numberText);
    return executeDisplayCommand(line, this.game, this.console.columns);
  }

  private executeGameCommand(line: string): string {
    const { game } = this;
    const output = this.executeSharedCommand(line);
    if (output !== undefined) return output;
    const hintCommand = parseHintCommand(line, game);
    if (hintCommand) return this.coach.runHint(hintCommand.move);
    if (line === "resign") return formatEvents(game.resign(), game.formatter);
    if (/^again\b/.test(line))
      throw new Refusal("again is for a game that is over; to give this one up, type resign");
    return this.playMove(parseTypedMove(line, game));
  }

  private playMove(move: Move): string {
    const { record, formatter } = this.game;
    const lines = this.game.play(move).map((event) => formatEvents([event], formatter));
    const feedback = this.options.formatFeedback?.(record, move);
    return (feedback ? lines.toSpliced(1, 0, feedback) : lines).join("\n");
  }

  private executeUndo(round: string): string {
    if (!/^\d{0,9}$/.test(round))
      throw new Refusal(`${quoteInput(round)} is not a round; try undo or undo 3`);
    return this.formatReturn(this.game.undo(round === "" ? undefined : Number(round)));
  }

  /** In a puzzle, a bare retry returns to the start. */
  private executeRetry(numberText: string): string {
    const { record, puzzleStart } = this.game;
    if (numberText !== "" || puzzleStart === undefined)
      return this.formatReturn(this.coach.retryError(numberText));
    return this.formatReturn(this.game.undo(record.getUserTurns(puzzleStart).at(0)?.round));
  }

  private formatReturn(undoneMove: Move | "resign"): string {
    const view = this.game.getView();
    if (undoneMove === "resign") return `Back in round ${view.round}, where you resigned.`;
    return `Back in round ${view.round}, where your move was: ${formatInstruction(undoneMove, view, this.game.formatter)}`;
  }

  private executeRedo(): string {
    this.game.redo();
    const { round, history } = this.game.getView();
    const result = formatEvents(this.game.winner === undefined ? [] : history.slice(-1), this.game.formatter);
    return `Back in round ${round}, where you were before undoing.\n${result}`.trimEnd();
  }

  private parseAgain(line: string): LevelName | undefined {
    const argument = /^again(?:$| (?:(?:--)?level )?)(.*)/.exec(line)?.[1];
    if (argument === undefined) throw new ParseError("the game is over; type review, undo, again, quit");
    if (argument && this.game.puzzleStart !== undefined) throw new Refusal("a puzzle has no level");
    const level = LEVEL_NAMES.find((name) => name === argument);
    if (argument === "" || level !== undefined) return level;
    throw new Refusal(`${quoteInput(argument)} is not a level; use ${formatList(LEVEL_NAMES, "or")}`);
  }
}

/** Plays `game` at the console, against its own computer. `seed` is the coach's. */
export function playKozel(game: KozelGame, seed = generateSeed(), console = standardConsole): ExitReason {
  const session = new KozelSession(game, seed, console);
  session.printIntro();
  return session.play();
}
