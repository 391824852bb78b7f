import type { GameConsole } from "../../console/GameConsole";
import { Prompter } from "../../console/Prompter";
import { joinLines } from "../../util/strings";
import type { KozelGame } from "../KozelGame";
import type { Move } from "../rules/types";
import { formatOpponentHand } from "../text/table";
import { validateMove } from "../text/validateMove";
import { CoachCommands } from "./CoachCommands";
import { type CommandContext, createHelpText, executeCommand } from "./commands";
import type { Drill } from "./Drill";

/** The prompt of one drill. `game` stands at the drill's position, and no move is played in it. */
export class DrillSession implements CommandContext {
  readonly coach: CoachCommands;
  private isSolved: boolean | undefined;
  private hasHadHint: boolean = false;

  /** `onTry` is called after a hint, an answer or a resignation. */
  constructor(
    readonly game: KozelGame,
    private readonly drill: Drill,
    readonly console: GameConsole,
    private readonly onTry: (isSolved: boolean) => void,
  ) {
    const onHint = (): void => {
      this.hasHadHint = true;
      onTry(false);
    };
    this.coach = new CoachCommands(game, drill.analysis.seed, console, { onHint }, drill);
  }

  /** Returns whether the drill was solved. */
  play(): boolean {
    const { game, console } = this;
    const prompter = new Prompter(console, createHelpText("drill"));
    const view = game.getView();
    const knownCards = view.opponentKnown.length > 0 && formatOpponentHand(view, game.formatter);
    while (this.isSolved === undefined) {
      const { text } = prompter.promptUntilValid(
        game.formatPrompt(console.columns),
        (line) => executeCommand(line, "drill", this),
        joinLines([knownCards, game.drawTable(console.columns)]),
      );
      prompter.printProse(`${text}\n`);
    }
    return this.isSolved;
  }

  playAction(answer: Move | "resign"): string {
    if (answer !== "resign") validateMove(this.game.record, answer, this.game.formatter);
    const isCorrect = this.drill.isCorrect(answer);
    this.isSolved = isCorrect && !this.hasHadHint;
    this.onTry(this.isSolved);
    const hintNote = isCorrect && this.hasHadHint && "With a hint, it does not count as solved.";
    return joinLines([this.drill.formatJudgement(answer), hintNote]);
  }
}
