import { List } from "../containers/List";
import { Refusal } from "../util/errors";
import { validateArgument } from "../util/validation";
import { applyStrategy } from "./players/applyStrategy";
import { simplePlayer } from "./players/levels";
import { type Card, validateCard } from "./rules/Card";
import type { GameRecord } from "./rules/GameRecord";
import { type Comparator, compareByRank, compareBySuit, type KozelGameCard } from "./rules/KozelGameCard";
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
  private readonly computer: Strategy;
  private currentRecord: GameRecord;
  private handComparator: Comparator = compareBySuit;
  /** The game before the last sequence of undos. */
  private redoRecord: GameRecord | undefined;
  private wasLastActionUndo: boolean = false;

  constructor(options: KozelOptions = {}) {
    this.initialRecord = createInitialRecord(options);
    this.computer = options.computer ?? simplePlayer;
    this.puzzleStart = options.puzzleStart;
    // The computer moves now if it has the first lead.
    this.currentRecord = this.applyComputerMove(this.initialRecord);
    this.initialEvents = selectInitialEvents(this.initialRecord, this.currentRecord);
    this.formatter = new CardFormatter(options.ascii, options.colour ? this.trumpCard.suit : undefined);
  }

  /** The deal and the moves so far. */
  get record(): GameRecord {
    return this.currentRecord;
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
    const eventCount = this.getView().history.length;
    // One assignment commits both moves, so a strategy that throws rolls the user's move back too.
    this.currentRecord = this.applyComputerMove(this.record.withMove(move));
    this.wasLastActionUndo = false;
    return this.getView().history.slice(eventCount);
  }

  /** Reverts to before the user's last move, or their first move of `round`, and returns that move. */
  undo(round?: number): Move {
    if (round !== undefined) validateArgument("round", round, Number.isInteger(round), "a whole number");
    const records = this.record.getUserTurns(this.puzzleStart);
    const lastRecord = records.at(-1);
    if (lastRecord === undefined) throw new Refusal("you have made no move to take back");
    const target = round === undefined ? lastRecord : records.find((record) => record.round === round);
    if (target === undefined)
      throw new Refusal(`you have made no move in round ${round}; the last was in round ${lastRecord.round}`);
    const move = this.record.moves[target.moves.length];
    if (!this.wasLastActionUndo) this.redoRecord = this.record;
    this.wasLastActionUndo = true;
    this.currentRecord = target;
    return move;
  }

  /** Restores the game to its state before the last sequence of undos. It works once. */
  redo(): void {
    if (this.redoRecord === undefined) throw new Refusal("there is nothing to redo; it follows undo");
    this.currentRecord = this.redoRecord;
    this.redoRecord = undefined;
    this.wasLastActionUndo = false;
  }

  /** Toggles the hand between suit order and rank order, and returns the new order. */
  sortHand(): "suit" | "rank" {
    this.handComparator = this.handComparator === compareBySuit ? compareByRank : compareBySuit;
    return this.handComparator === compareBySuit ? "suit" : "rank";
  }

  /** Returns the trump, the bank, the tricks and the user's hand as text. */
  drawTable(): string {
    return [
      formatStatusLine(this.getView(), this.formatter),
      ...(this.puzzleStart === undefined ? [] : [formatOpponentHand(this.getView(), this.formatter)]),
      formatTricks(this.tricks, this.formatter),
      this.formatter.formatCardList("Your hand:", this.getHand()),
    ].join("\n");
  }

  /** Returns the user's prompt, with the legal cards. */
  formatPrompt(): string {
    return formatPrompt(this.getView(), this.getLegalCards(), this.formatter);
  }

  /** The seats alternate, so the computer has at most one move to make. */
  private applyComputerMove(record: GameRecord): GameRecord {
    if (record.winner !== undefined || record.currentSeat === USER) return record;
    return applyStrategy(this.computer, record);
  }
}
