import { type GameConsole, standardConsole } from "../console/GameConsole";
import { type ExitReason, Prompter } from "../console/Prompter";
import { Array2T } from "../containers/Array2T";
import type { ArrayT } from "../containers/ArrayT";
import { Bag } from "../containers/Bag";
import { Refusal } from "../util/errors";
import { Random } from "../util/Random";
import { formatCount } from "../util/strings";
import { validateInteger, validateOptions } from "../util/validation";
import { BoardRenderer } from "./BoardRenderer";
import { CardT } from "./CardT";
import { type ComputerLevel, ComputerPlayer } from "./computers/ComputerPlayer";
import { computeExpectedTurns } from "./computers/expectedValues";
import { type Coordinate, parseCoordinate } from "./Coordinate";
import { formatIntro, HELP_TEXT } from "./helpText";
import { Scoreboard } from "./Scoreboard";
import { MAX_CELL_WIDTH, validateDeck } from "./validation";
import { areEqual, hasUniquePairs } from "./values";

export interface ConcentrationOptions {
  readonly seed?: number;
  /** Deal the deck in row-major order, without shuffling. */
  readonly keepOrder?: boolean;
  /** At a terminal, wait after a miss and then clear the screen, and wait after a computer's match. */
  readonly hide?: boolean;
  /** Computer players, whose turns follow those of the human players. */
  readonly computers?: readonly ComputerLevel[];
  readonly console?: GameConsole;
}

const OPTION_TYPES = {
  seed: "number",
  keepOrder: "boolean",
  hide: "boolean",
  computers: "array",
  console: "object",
};

/** Concentration, for any type of card that can be compared and printed. */
export class ConcentrationT<T> {
  private readonly board: Array2T<CardT<T>>;
  private readonly scores: Scoreboard;
  private readonly computers: readonly ComputerPlayer<T>[];
  private readonly prompter: Prompter;
  private readonly hide: boolean;
  private renderer: BoardRenderer<T>;
  /** The cards flipped so far in this turn. */
  private picks: Coordinate[] = [];

  constructor(
    rows: number,
    cols: number,
    players: number | readonly string[],
    deck: ArrayT<T>,
    options: ConcentrationOptions = {},
  ) {
    validateDeck(rows, cols, deck);
    validateOptions(options, OPTION_TYPES);
    const { seed, keepOrder, hide = false, computers = [], console = standardConsole } = options;

    const bag = new Bag(deck, new Random(seed));
    const values = keepOrder ? [...deck] : bag.drawAll();
    this.board = new Array2T(rows, cols, (row, col) => new CardT(values[row * cols + col]));
    this.renderer = new BoardRenderer(this.board, console.colour);
    this.scores = new Scoreboard(players, computers.length);
    const usesPolicy = computers.length > 0 && this.scores.names.length === 2 && hasUniquePairs(values);
    this.computers = computers.map(
      (level, index) => new ComputerPlayer(level, rows, cols, usesPolicy, new Random(seed, index + 1)),
    );
    this.prompter = new Prompter(console, HELP_TEXT);
    this.hide = hide;
  }

  GetWidth(): number {
    return this.renderer.minCellWidth;
  }

  /** Sets the minimum cell width. Cells are wider if the deck's longest value requires it. */
  SetWidth(width: number): void {
    validateInteger("width", width, 1, MAX_CELL_WIDTH);
    this.renderer = new BoardRenderer(this.board, this.prompter.console.colour, width);
  }

  /** Returns each player's name and points, in turn order. */
  GetScores(): { name: string; points: number }[] {
    const { names, points } = this.scores;
    return names.map((name, index) => ({ name, points: points[index] }));
  }

  /** Plays until every card is face up, a player quits or the input ends, and returns which occurred. */
  Play(): ExitReason {
    if (this.CountRemainingPairs() === 0) return "finished";
    this.prompter.printLine(formatIntro(this.hide));
    this.AnnounceTurn();
    return this.prompter.runGameLoop(() => {
      while (this.CountRemainingPairs() > 0) this.TakeTurn();
    });
  }

  /** Prints the scores, and the winner of a game that is over. */
  Report(): void {
    this.prompter.printLine(this.scores.formatScores());
    const count = this.CountRemainingPairs();
    if (count > 0) this.prompter.printLine(`The game stopped with ${formatCount(count, "pair")} left.`);
    else if (this.scores.names.length === 1) this.ReportTurns();
    else this.prompter.printLine(this.scores.formatResult());
  }

  private TakeTurn(): void {
    while (this.picks.length < 2) this.FlipCard(this.PickCard());
    const [first, second] = this.picks.map(({ row, col }) => this.board.Get(row, col).GetValue());
    if (areEqual(first, second)) this.ScoreMatch();
    else this.PassTurn();
  }

  private PickCard(): Coordinate {
    const computer = this.GetCurrentComputer();
    if (!computer) return this.prompter.promptUntilValid("Enter a card: ", (line) => this.ParsePick(line));
    this.prompter.exitIfClosed();
    const pick = computer.chooseCell(this.picks.at(0));
    this.prompter.printLine(`${this.scores.currentName} picks ${pick.row},${pick.col}`);
    return pick;
  }

  private ParsePick(line: string): Coordinate {
    const { row, col } = parseCoordinate(line, this.board.Rows(), this.board.Cols());
    if (this.board.Get(row, col).IsFaceUp())
      throw new Refusal(`the card at ${row},${col} is already face up`);
    return { row, col };
  }

  private FlipCard(pick: Coordinate): void {
    const card = this.board.Get(pick.row, pick.col);
    card.SetFaceUp(true);
    this.picks.push(pick);
    for (const computer of this.computers) computer.observeCard(pick, card.GetValue());
    this.PrintBoard();
  }

  private ScoreMatch(): void {
    const name = this.scores.currentName;
    this.scores.addPoint();
    for (const computer of this.computers) computer.observeMatch(this.picks);
    this.picks = [];
    const isComputer = this.GetCurrentComputer() !== undefined;
    this.prompter.printLine(`The cards match, ${isComputer ? `${name} gets` : "you get"} a point.\n`);
    if (this.CountRemainingPairs() === 0) return;
    this.prompter.printLine(`${name} goes again.`);
    if (isComputer && this.ShouldClearScreen()) this.prompter.waitForEnter("Press Enter to go on: ");
  }

  private PassTurn(): void {
    this.prompter.printLine("The cards do not match.");
    if (this.ShouldClearScreen()) {
      this.prompter.waitForEnter("Press Enter to turn them back: ");
      this.prompter.console.clear?.();
    }
    for (const { row, col } of this.picks) this.board.Get(row, col).SetFaceUp(false);
    this.picks = [];
    this.scores.passTurn();
    this.AnnounceTurn();
  }

  private AnnounceTurn(): void {
    this.PrintBoard();
    this.prompter.printProse(this.scores.formatTurnHeader());
  }

  private PrintBoard(): void {
    // The board bypasses word wrapping, so that its columns never move.
    this.prompter.console.print(`\n${this.renderer.renderBoard(this.picks)}\n`);
  }

  private ReportTurns(): void {
    const values = Array.from(this.board, (card) => card.GetValue());
    const summary = `That took ${formatCount(this.scores.turnCount, "turn")}.`;
    if (!hasUniquePairs(values)) return this.prompter.printLine(summary);
    const average = computeExpectedTurns(values.length / 2).toFixed(2);
    this.prompter.printLine(`${summary} Perfect memory averages ${average} on this board.`);
  }

  /** Only a terminal can be cleared. */
  private ShouldClearScreen(): boolean {
    return this.hide && this.prompter.console.clear !== undefined;
  }

  private CountRemainingPairs(): number {
    return (this.board.Rows() * this.board.Cols()) / 2 - this.scores.points.reduce((a, b) => a + b);
  }

  private GetCurrentComputer(): ComputerPlayer<T> | undefined {
    const humanCount = this.scores.names.length - this.computers.length;
    return this.computers[this.scores.currentPlayerIndex - humanCount];
  }
}
