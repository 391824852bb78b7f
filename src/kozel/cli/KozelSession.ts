import { type GameConsole, standardConsole } from "../../console/GameConsole";
import { type ExitReason, Prompter, runUntilExit } from "../../console/Prompter";
import { generateSeed, validateSeed } from "../../util/Random";
import { formatCount } from "../../util/strings";
import { validateArgument } from "../../util/validation";
import { KozelGame } from "../KozelGame";
import type { GameRecord } from "../rules/GameRecord";
import type { Move } from "../rules/types";
import { formatEvents } from "../text/events";
import { INTRO_TEXT, PUZZLE_INTRO_TEXT } from "../text/helpText";
import type { CoachCommands, CoachListener } from "./CoachCommands";
import { type CommandContext, createHelpText, executeCommand, type NextDeal } from "./commands";

const POST_GAME_PROMPT = "Type review, history, undo, again, practice or quit: ";

interface SessionOptions extends CoachListener {
  readonly runPractice?: () => void;
  /** Called after each move or resignation. It may return a comment to print directly after that action. */
  readonly onAction?: (previousRecord: GameRecord, action: Move | "resign") => string | undefined;
}

/** The read-eval-print loop of one game of Kozel. */
export class KozelSession implements CommandContext {
  readonly runPractice: (() => void) | undefined;
  private readonly prompter: Prompter;
  private loadedCoach: CoachCommands | undefined;
  /** Whether the last output must stay on the screen, so that the next prompt has no header. */
  private hidesTable: boolean = false;

  constructor(
    readonly game: KozelGame,
    private readonly coachSeed: number,
    readonly console: GameConsole,
    private readonly options: SessionOptions = {},
  ) {
    validateArgument("game", game, game instanceof KozelGame, "a KozelGame");
    validateSeed(coachSeed);
    this.prompter = new Prompter(console, createHelpText("game"));
    this.runPractice = options.runPractice;
  }

  /** It is loaded on demand, because it is slow to load and most games never use it. */
  get coach(): CoachCommands {
    const { CoachCommands } = require("./CoachCommands") as typeof import("./CoachCommands");
    return (this.loadedCoach ??= new CoachCommands(this.game, this.coachSeed, this.console, this.options));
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
    const { columns } = this.console;
    const exitReason = prompter.runGameLoop(() => {
      while (game.winner === undefined)
        this.runPrompt("game", game.formatPrompt(columns), `\n${game.drawTable(columns)}`);
    });
    if (exitReason !== "finished") {
      const { hand, opponentSize, bankSize } = game.getView();
      const hands = `${formatCount(hand.length, "card")} in your hand, ${opponentSize} in the computer's`;
      prompter.printProse(`Stopped with ${hands} and ${bankSize} in the bank.`);
    }
    return exitReason;
  }

  /** Returns "continue" if the game is in progress again. */
  promptPostGameAction(): NextDeal | "continue" | "quit" {
    let nextDeal: NextDeal | undefined;
    const exitReason = runUntilExit(() => {
      while (this.game.winner !== undefined && nextDeal === undefined)
        nextDeal = this.runPrompt("post-game", POST_GAME_PROMPT, "");
    });
    return exitReason === "finished" ? (nextDeal ?? "continue") : "quit";
  }

  printReview(isAtPrompt: boolean): void {
    this.prompter.printProse(`\n${this.coach.runReview(isAtPrompt)}`);
    this.hidesTable = true;
  }

  playAction(action: Move | "resign"): string {
    const { record, formatter } = this.game;
    const events = action === "resign" ? this.game.resign() : this.game.play(action);
    const lines = events.map((event) => formatEvents([event], formatter));
    const judgement = action === "resign" ? undefined : this.loadedCoach?.judgeRetry(record, action);
    const comment = this.options.onAction?.(record, action) ?? judgement;
    return (comment ? lines.toSpliced(1, 0, comment) : lines).join("\n");
  }

  private runPrompt(kind: "game" | "post-game", prompt: string, header: string): NextDeal | undefined {
    const prompter = new Prompter(this.console, createHelpText(kind));
    const result = prompter.promptUntilValid(
      prompt,
      (line) => executeCommand(line, kind, this),
      this.hidesTable ? undefined : header,
    );
    if (result.text !== undefined) prompter.printProse(result.text);
    this.hidesTable = result.hidesTable ?? false;
    return result.nextDeal;
  }
}

/** Plays `game` at the console, against its own computer. `seed` is the coach's. */
export function playKozel(game: KozelGame, seed = generateSeed(), console = standardConsole): ExitReason {
  const session = new KozelSession(game, seed, console);
  session.printIntro();
  return session.play();
}
