import { Refusal } from "../../util/errors";
import { validateArgument, validateEnum, validateInteger } from "../../util/validation";
import type { Card } from "./Card";
import { CardCodec } from "./CardCodec";
import { DECK_SIZE, NO_CARD } from "./CardSet";
import { END_ROUND, getOtherSeat, HAND_SIZE, type MoveId, Position } from "./Position";
import { type Cards, isMove, type KozelEvent, type Move, type Seat, SEATS, USER, type View } from "./types";

export type IllegalCardReason = "not held" | "defender is out" | "no matching rank" | "does not beat";
export type IllegalMoveReason = IllegalCardReason | "over" | "must lead" | "cannot take" | "cannot be done";

/**
 * The immutable record of a game: its deck, its first leader and its moves. The position and the events are
 * derived from them. A move creates a new record, so an old record is the game at an earlier ply.
 */
export class GameRecord {
  readonly #position: Position;
  readonly #events: readonly KozelEvent[];
  readonly #previous: GameRecord | undefined;

  private constructor(
    readonly deck: Cards,
    readonly moves: readonly Move[],
    position: Position,
    newEvents: readonly KozelEvent[],
    previous?: GameRecord,
  ) {
    for (const value of [this, moves, ...newEvents]) Object.freeze(value);
    this.#position = position;
    this.#events = previous ? previous.#events.concat(newEvents) : newEvents;
    this.#previous = previous;
  }

  /** @internal `deck` is ordered top first. Without `firstLeader`, the holder of the lowest trump leads. */
  static deal(deck: readonly Card[], firstLeader?: Seat): GameRecord {
    const codec = CardCodec.forTrump(deck[DECK_SIZE - 1]);
    const ids = deck.map((card) => codec.encodeMove(card));
    const position = Position.deal(ids, firstLeader);
    const defaultReason = position.findLowestTrumpHolder() === undefined ? "no trumps" : "lowest trump";
    return new GameRecord(codec.decodeCards(ids), [], position, [
      { kind: "draw", seat: 0, cards: codec.decodeCards(ids.slice(0, HAND_SIZE)) },
      { kind: "draw", seat: 1, cards: codec.decodeCards(ids.slice(HAND_SIZE, 2 * HAND_SIZE)) },
      { kind: "first", seat: position.leader, reason: firstLeader === undefined ? defaultReason : "chosen" },
      { kind: "round", seat: position.leader, round: 1 },
    ]);
  }

  get currentSeat(): Seat {
    return this.#position.currentSeat;
  }

  get winner(): Seat | undefined {
    return this.#position.winner;
  }

  get isResigned(): boolean {
    return this.#previous?.moves === this.moves;
  }

  get firstLeader(): Seat {
    return this.#events.find((event) => event.kind === "first")?.seat ?? USER;
  }

  get round(): number {
    return this.#events.findLast((event) => event.kind === "round")?.round ?? 1;
  }

  /** Returns the record before each move, so that its indices are those of `moves`. */
  getPreviousRecords(): GameRecord[] {
    const records: GameRecord[] = [];
    for (let record = this.withoutResignation().#previous; record; record = record.#previous)
      records.push(record);
    return records.reverse();
  }

  /** Returns the record before each of the user's moves, from the move at `startIndex` on. */
  getUserTurns(startIndex: number = 0): GameRecord[] {
    validateInteger("startIndex", startIndex, 0, Number.MAX_SAFE_INTEGER);
    return this.getPreviousRecords()
      .slice(startIndex)
      .filter(({ currentSeat }) => currentSeat === USER);
  }

  /** Returns the record before each of the user's moves in which there was a choice. */
  getUserDecisions(): GameRecord[] {
    return this.getUserTurns().filter((turn) => turn.#position.generateMoves().size > 1);
  }

  /** Returns the cards that the current seat may play. */
  getLegalCards(): Cards {
    const position = this.#position;
    const cards = position.hands[position.currentSeat].intersection(position.getPlayableMask());
    return this.codec.decodeCards(position.winner === undefined ? cards : []);
  }

  /** Returns undefined if `move` is legal. */
  findIllegalMoveReason(move: Move): IllegalMoveReason | undefined {
    validateArgument(
      "move",
      move,
      isMove(move),
      'a Card, such as parseCard("10h") returns, "take" or "done"',
    );
    const position = this.#position;
    const isLeading = position.currentSeat === position.leader;
    const id = this.codec.encodeMove(move);
    if (position.winner !== undefined) return "over";
    if (move === (isLeading ? "take" : "done")) return isLeading ? "cannot take" : "cannot be done";
    if (position.generateMoves().has(id)) return undefined;
    if (id === END_ROUND) return "must lead";
    if (!position.hands[position.currentSeat].has(id)) return "not held";
    if (!isLeading) return "does not beat";
    return position.getPlayableMask().isEmpty() ? "defender is out" : "no matching rank";
  }

  /** Throws a Refusal unless `move` is legal. */
  withMove(move: Move): GameRecord {
    const reason = this.findIllegalMoveReason(move);
    if (reason !== undefined) throw new Refusal(`the move ${move} is not legal (${reason})`);
    const { codec } = this;
    const id = codec.encodeMove(move);
    const position = this.#position.withMove(id);
    const events = [this.createMoveEvent(id), ...this.createDrawEvents(position)];
    if (position.winner !== undefined) {
      const loserHand = codec.decodeCards(position.hands[getOtherSeat(position.winner)]);
      events.push({ kind: "win", seat: position.winner, loserHand });
    } else if (id === END_ROUND) {
      events.push({ kind: "round", seat: position.leader, round: this.round + 1 });
    }
    const moves = this.moves.concat([codec.decodeMove(id, this.#position)]);
    return new GameRecord(this.deck, moves, position, events, this);
  }

  withMoves(moves: readonly Move[]): GameRecord {
    validateArgument("moves", moves, Array.isArray(moves), "an array");
    return moves.reduce((record: GameRecord, move) => record.withMove(move), this);
  }

  /** Ends the game as a loss for the current seat. A resignation is not one of `moves`. */
  withResignation(): GameRecord {
    if (this.winner !== undefined) throw new Refusal("the game is over");
    const position = this.#position.copy();
    position.winner = getOtherSeat(this.currentSeat);
    const events: KozelEvent[] = [
      { kind: "resign", seat: this.currentSeat },
      { kind: "win", seat: position.winner, loserHand: this.getView().hand },
    ];
    return new GameRecord(this.deck, this.moves, position, events, this);
  }

  /** Returns the game before its resignation, if there was one. */
  withoutResignation(): GameRecord {
    return this.isResigned ? (this.#previous as GameRecord) : this;
  }

  /** Returns the same game with the seats exchanged, so that seat 1 becomes the user's. */
  withSeatsSwapped(): GameRecord {
    const { deck } = this;
    const swappedDeck = deck.slice(HAND_SIZE).toSpliced(HAND_SIZE, 0, ...deck.slice(0, HAND_SIZE));
    const first = this.#events.find((event) => event.kind === "first");
    const firstLeader = first?.reason === "lowest trump" ? undefined : getOtherSeat(this.firstLeader);
    const record = GameRecord.deal(swappedDeck, firstLeader).withMoves(this.moves);
    return this.isResigned ? record.withResignation() : record;
  }

  getView(seat: Seat = this.currentSeat): View {
    validateEnum("seat", seat, SEATS);
    const { codec } = this;
    const position = this.#position;
    const opponent = getOtherSeat(seat);
    const table = this.getTableCards();
    return {
      seat,
      round: this.round,
      leading: seat === position.leader,
      hand: codec.decodeCards(position.hands[seat]),
      legal: seat === position.currentSeat ? this.getLegalCards() : [],
      tricks: table.flatMap((lead, index) => (index % 2 === 0 ? { lead, beat: table[index + 1] } : [])),
      table,
      trumpCard: this.deck[DECK_SIZE - 1],
      bankSize: position.bankSize,
      discards: codec.decodeCards(position.getDiscards()),
      opponentSize: position.hands[opponent].size,
      opponentKnown: codec.decodeCards(position.getKnownCards(opponent)),
      unseen: codec.decodeCards(position.isPerfectInformation() ? [] : position.getUnseenCards(seat)),
      history: this.#events.map((event) =>
        event.kind === "draw" && event.seat !== seat
          ? { kind: "hidden draw", seat: event.seat, count: event.cards.length }
          : event,
      ),
    };
  }

  private get codec(): CardCodec {
    return CardCodec.forTrump(this.deck[DECK_SIZE - 1]);
  }

  /** Returns this round's cards in the order played. */
  private getTableCards(): Cards {
    const moves = this.moves.slice(this.moves.length - this.#position.table.size);
    return this.codec.decodeCards(moves.map((move) => this.codec.encodeMove(move)));
  }

  private createMoveEvent(id: MoveId): KozelEvent {
    const { currentSeat: seat, openLead } = this.#position;
    if (id === END_ROUND)
      return { kind: openLead === NO_CARD ? "end" : "take", seat, cards: this.getTableCards() };
    const card = this.codec.decodeCard(id);
    if (openLead === NO_CARD) return { kind: "lead", seat, card };
    return { kind: "beat", seat, card, lead: this.codec.decodeCard(openLead) };
  }

  private createDrawEvents(nextPosition: Position): KozelEvent[] {
    const { leader, bank, bankSize } = this.#position;
    const drawnIds = bank.slice(nextPosition.bankSize, bankSize).reverse();
    return [leader, getOtherSeat(leader)].flatMap((seat) => {
      const ids = drawnIds.filter((id) => nextPosition.hands[seat].has(id));
      return ids.length > 0 ? [{ kind: "draw", seat, cards: this.codec.decodeCards(ids) }] : [];
    });
  }
}
