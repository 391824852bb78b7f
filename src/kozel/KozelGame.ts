import { Bag } from "../containers/Bag";
import { List } from "../containers/List";
import { catchRefusal, Refusal } from "../util/errors";
import { Random } from "../util/Random";
import { formatCount } from "../util/strings";
import { validateArgument, validateEnum, validateInteger } from "../util/validation";
import { wrapProse } from "../util/wrapText";
import { formatPath, GameTree } from "./GameTree";
import { applyStrategy } from "./players/applyStrategy";
import { simplePlayer } from "./players/levels";
import { Card, validateCard } from "./rules/Card";
import { GameRecord } from "./rules/GameRecord";
import { type Comparator, compareByRank, compareBySuit, type KozelGameCard } from "./rules/KozelGameCard";
import { COMPUTER, SEATS, USER } from "./rules/types";
import type { KozelEvent, Move, Seat, Strategy, Trick, View } from "./rules/types";
import {
  type KozelOptions,
  replayMoves,
  replayPath,
  selectInitialEvents,
  validateGameOptions,
} from "./setup";
import { CardFormatter } from "./text/CardFormatter";
import { formatOpponentHand, formatPrompt, formatStatusLine, formatTricks } from "./text/table";
import { validateMove } from "./text/validateMove";

function fillList<T>(list: List<T>, items: readonly T[]): List<T> {
  list.clear();
  for (const item of items) list.append(Object.freeze(item));
  return list;
}

/**
 * The master of ceremonies. It deals, holds the user to the rules, makes the computer's replies and draws
 * the table. An action either returns its events, or throws and changes nothing. After any action, the user is
 * to move or the game is over.
 */
export class KozelGame {
  /** The game after the moves of the options, before any reply. */
  readonly initialRecord: GameRecord;
  /** The events before the user's first prompt, excluding the moves of the options. */
  readonly initialEvents: readonly KozelEvent[];
  readonly formatter: CardFormatter;
  /** In a puzzle, the number of moves before its start. */
  readonly puzzleStart: number | undefined;
  private readonly computer: Strategy;
  private currentRecord!: GameRecord;
  private gameTree: GameTree = new GameTree();
  /** By seat, in display order. */
  private readonly hands: readonly List<KozelGameCard>[] = SEATS.map(() => new List());
  private readonly tableTricks: List<Trick> = new List();
  private handComparator: Comparator = compareBySuit;

  constructor(options: KozelOptions = {}) {
    validateGameOptions(options);
    const { record, moves, puzzleStart, computer = simplePlayer } = options;
    this.initialRecord = replayMoves(record ?? KozelGame.dealCards(options), moves);
    if (puzzleStart !== undefined)
      validateInteger("puzzleStart", puzzleStart, 0, this.initialRecord.moves.length);
    this.puzzleStart = puzzleStart;
    this.computer = computer;
    this.moveTo(this.initialRecord);
    this.initialEvents = selectInitialEvents(this.initialRecord, this.record);
    this.formatter = new CardFormatter(options.ascii, options.colour ? this.trumpCard.suit : undefined);
  }

  /** @internal Draws the cards from a bag, unless `deck` gives their order, and deals both hands. */
  static dealCards({ seed, deck, first }: KozelOptions): GameRecord {
    const bank = new Bag(Card.createDeck(), new Random(seed));
    return GameRecord.deal(deck ?? bank.drawAll(), first && (first === "you" ? USER : COMPUTER));
  }

  /** The deal and the moves so far. */
  get record(): GameRecord {
    return this.currentRecord;
  }

  /** @internal Every line that has been played. */
  get tree(): GameTree {
    return this.gameTree;
  }

  get winner(): Seat | undefined {
    return this.record.winner;
  }

  get leader(): Seat {
    return this.getView().leading ? USER : COMPUTER;
  }

  /** The face-up card at the bottom of the bank. */
  get trumpCard(): KozelGameCard {
    return this.getView().trumpCard;
  }

  get bankSize(): number {
    return this.getView().bankSize;
  }

  /** A copy of the tricks of this round. The last may be an open lead. */
  get tricks(): List<Trick> {
    return new List(this.tableTricks);
  }

  /** Returns a copy of the hand of `seat`, in display order. */
  getHand(seat: Seat = USER): List<KozelGameCard> {
    validateEnum("seat", seat, SEATS);
    return new List(this.hands[seat]);
  }

  /** Returns the cards that the user may play now, in display order. */
  getLegalCards(): List<KozelGameCard> {
    return new List(this.getView().legal).sort(this.handComparator);
  }

  /** Returns the user's observation, in the form that a strategy receives. */
  getView(): View {
    return this.record.getView(USER);
  }

  /** The user leads or beats with `card`. */
  playCard(card: Card): KozelEvent[] {
    validateCard("card", card);
    return this.play(card);
  }

  /** The user takes the tricks when defending, or stops when leading. */
  endRound(): KozelEvent[] {
    return this.play(this.leader === USER ? "done" : "take");
  }

  /** Applies any move by the user, and the computer's reply. */
  play(move: Move): KozelEvent[] {
    validateMove(this.record, move, this.formatter);
    return this.advanceTo(this.record.withMove(move));
  }

  /** The user gives the game up. */
  resign(): KozelEvent[] {
    return this.advanceTo(this.record.withResignation());
  }

  /** Reverts to before the user's last action, or their first of `round`, and returns that action. */
  undo(round?: number): Move | "resign" {
    if (round !== undefined) validateArgument("round", round, Number.isInteger(round), "a whole number");
    const { moves, isResigned } = this.record;
    const turns = this.record.getUserTurns(this.puzzleStart);
    if (isResigned && this.winner === COMPUTER) turns.push(this.record.withoutResignation());
    const lastTurn = turns.at(-1);
    if (lastTurn === undefined) throw new Refusal("you have made no move to take back");
    const target = round === undefined ? lastTurn : turns.find((turn) => turn.round === round);
    if (target === undefined)
      throw new Refusal(`you have made no move in round ${round}; the last was in round ${lastTurn.round}`);
    this.moveTo(target);
    return moves[target.moves.length] ?? "resign";
  }

  /** Goes to the end of line `lineNumber`, or of the current line, or from there of the line that was current before. */
  redo(lineNumber?: number): void {
    if (lineNumber !== undefined)
      validateArgument("lineNumber", lineNumber, Number.isInteger(lineNumber), "a whole number");
    const { lines } = this.tree;
    const index =
      lineNumber === undefined ? this.tree.findRedoIndex(formatPath(this.record)) : lineNumber - 1;
    if (index === undefined) throw new Refusal("there is nothing to redo; it follows undo");
    if (lines[index] === undefined)
      throw new Refusal(`there is no line ${lineNumber}; this game has ${formatCount(lines.length, "line")}`);
    this.moveTo(replayPath(this.record, lines[index]));
  }

  /** @internal Returns the game at the end of each line, or undefined for one that cannot be replayed. */
  listLines(): { record: GameRecord | undefined; isCurrent: boolean }[] {
    const { lines, recency } = this.tree;
    return lines.map((line, index) => ({
      record: catchRefusal(
        () => replayPath(this.record, line),
        () => undefined,
      ),
      isCurrent: index === recency[0],
    }));
  }

  /** @internal Goes to before the user's move at `moveIndex` of `record`, and makes a line through `record` current. */
  retry(record: GameRecord, moveIndex: number): void {
    this.gameTree = this.tree.withPath(formatPath(record));
    this.moveTo(record.getPreviousRecords()[moveIndex]);
  }

  /** @internal Adds the lines of `savedTree`, which is of the same deal, and takes its line numbers. */
  mergeTree(savedTree: GameTree): void {
    this.gameTree = savedTree.merge(this.tree);
  }

  /** Toggles the hand between suit order and rank order, and returns the new order. */
  sortHand(): "suit" | "rank" {
    this.handComparator = this.handComparator === compareBySuit ? compareByRank : compareBySuit;
    for (const hand of this.hands) hand.sort(this.handComparator);
    return this.handComparator === compareBySuit ? "suit" : "rank";
  }

  /** Returns the trump, the bank, the tricks and the user's hand as text, for a terminal of `columns`. */
  drawTable(columns?: number): string {
    const lines = [
      formatStatusLine(this.getView(), this.formatter),
      ...(this.puzzleStart === undefined ? [] : [formatOpponentHand(this.getView(), this.formatter)]),
      formatTricks(this.tableTricks, this.formatter),
      this.formatter.formatCardList("Your hand:", this.hands[USER]),
    ];
    return wrapProse(lines.join("\n"), columns);
  }

  /** Returns the user's prompt, with the legal cards, for a terminal of `columns`. */
  formatPrompt(columns?: number): string {
    return wrapProse(formatPrompt(this.getView(), this.getLegalCards(), this.formatter), columns);
  }

  /** Returns the events that lead to `record`, with the computer's reply. */
  private advanceTo(record: GameRecord): KozelEvent[] {
    const eventCount = this.getView().history.length;
    this.moveTo(record);
    return this.getView().history.slice(eventCount);
  }

  /** The only method that changes the position. The computer replies first, so a strategy that throws changes nothing. */
  private moveTo(record: GameRecord): void {
    const isComputerToMove = record.winner === undefined && record.currentSeat === COMPUTER;
    this.currentRecord = isComputerToMove ? applyStrategy(this.computer, record) : record;
    this.gameTree = this.tree.withPath(formatPath(this.record));
    for (const seat of SEATS)
      fillList(this.hands[seat], this.record.getView(seat).hand).sort(this.handComparator);
    fillList(this.tableTricks, this.getView().tricks);
  }
}
