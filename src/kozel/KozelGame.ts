import { List } from "../containers/List";
import { Refusal } from "../util/errors";
import { validateArgument } from "../util/validation";
import { wrapProse } from "../util/wrapText";
import { applyStrategy } from "./players/applyStrategy";
import { simplePlayer } from "./players/levels";
import { type Card, validateCard } from "./rules/Card";
import type { GameRecord } from "./rules/GameRecord";
import { type Comparator, compareByRank, compareBySuit, type KozelGameCard } from "./rules/KozelGameCard";
import { Timeline } from "./rules/Timeline";
import { COMPUTER, USER } from "./rules/types";
import type { KozelEvent, Move, Seat, Strategy, Trick, View } from "./rules/types";
import { createInitialRecord, type KozelOptions, selectInitialEvents } from "./setup";
import { CardFormatter } from "./text/CardFormatter";
import { formatOpponentHand, formatPrompt, formatStatusLine, formatTricks } from "./text/table";
import { validateMove } from "./text/validateMove";

/**
 * The master of ceremonies. It deals, holds the user to the rules, makes the computer's replies and draws
 * the table. An action either returns its events, or throws and changes nothing.
 */
export class KozelGame {
  /** The game after the moves of the options, before any reply. */
  readonly initialRecord: GameRecord;
  /** The events before the user's first prompt, excluding the moves of the options. */
  readonly initialEvents: readonly KozelEvent[];
  readonly formatter: CardFormatter;
  /** In a puzzle, the number of moves before its start. */
  readonly puzzleStart: number | undefined;
  /** @internal The console saves and restores it. */
  timeline: Timeline;
  private readonly computer: Strategy;
  private handComparator: Comparator = compareBySuit;

  constructor(options: KozelOptions = {}) {
    this.initialRecord = createInitialRecord(options);
    this.computer = options.computer ?? simplePlayer;
    this.puzzleStart = options.puzzleStart;
    // The computer moves now if it has the first lead.
    this.timeline = new Timeline(this.applyComputerMove(this.initialRecord));
    this.initialEvents = selectInitialEvents(this.initialRecord, this.record);
    this.formatter = new CardFormatter(options.ascii, options.colour ? this.trumpCard.suit : undefined);
  }

  /** The deal and the moves so far. */
  get record(): GameRecord {
    return this.timeline.record;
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

  /** The tricks of this round. The last may be an open lead. */
  get tricks(): List<Trick> {
    return new List(this.getView().tricks);
  }

  /** Returns the hand of `seat`, in display order. */
  getHand(seat: Seat = USER): List<KozelGameCard> {
    return new List(this.record.getView(seat).hand).sort(this.handComparator);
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
    // Both moves are committed together, so a strategy that throws rolls the user's move back too.
    return this.advanceTo(this.applyComputerMove(this.record.withMove(move)));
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
    if (isResigned) turns.push(this.record.withoutResignation());
    const lastTurn = turns.at(-1);
    if (lastTurn === undefined) throw new Refusal("you have made no move to take back");
    const target = round === undefined ? lastTurn : turns.find((turn) => turn.round === round);
    if (target === undefined)
      throw new Refusal(`you have made no move in round ${round}; the last was in round ${lastTurn.round}`);
    this.timeline = this.timeline.undoTo(target);
    return moves[target.moves.length] ?? "resign";
  }

  /** Restores the game to its state before the last sequence of undos. It works once. */
  redo(): void {
    this.timeline = this.timeline.redo();
  }

  /** Toggles the hand between suit order and rank order, and returns the new order. */
  sortHand(): "suit" | "rank" {
    this.handComparator = this.handComparator === compareBySuit ? compareByRank : compareBySuit;
    return this.handComparator === compareBySuit ? "suit" : "rank";
  }

  /** Returns the trump, the bank, the tricks and the user's hand as text, for a terminal of `columns`. */
  drawTable(columns?: number): string {
    const lines = [
      formatStatusLine(this.getView(), this.formatter),
      ...(this.puzzleStart === undefined ? [] : [formatOpponentHand(this.getView(), this.formatter)]),
      formatTricks(this.tricks, this.formatter),
      this.formatter.formatCardList("Your hand:", this.getHand()),
    ];
    return wrapProse(lines.join("\n"), columns);
  }

  /** Returns the user's prompt, with the legal cards, for a terminal of `columns`. */
  formatPrompt(columns?: number): string {
    return wrapProse(formatPrompt(this.getView(), this.getLegalCards(), this.formatter), columns);
  }

  /** Returns the events that lead to `record`. */
  private advanceTo(record: GameRecord): KozelEvent[] {
    const eventCount = this.getView().history.length;
    this.timeline = this.timeline.advanceTo(record);
    return this.getView().history.slice(eventCount);
  }

  /** The seats alternate, so the computer has at most one move to make. */
  private applyComputerMove(record: GameRecord): GameRecord {
    if (record.winner !== undefined || record.currentSeat === USER) return record;
    return applyStrategy(this.computer, record);
  }
}
