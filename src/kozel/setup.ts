// Validates a KozelGame's options, and creates the record that it starts from.

import { Refusal } from "../util/errors";
import { validateSeed } from "../util/Random";
import { formatCount } from "../util/strings";
import { validateArgument, validateInteger, validateOptions } from "../util/validation";
import { Card, validateCard } from "./rules/Card";
import { DECK_SIZE } from "./rules/CardSet";
import { createShuffledDeck, GameRecord } from "./rules/GameRecord";
import { COMPUTER, type KozelEvent, type Strategy, USER } from "./rules/types";
import { ASCII_FORMATTER } from "./text/CardFormatter";
import { parseMove } from "./text/notation";
import { validateMove } from "./text/validateMove";

export interface KozelOptions {
  readonly seed?: number;
  /** All 36 cards, top first, instead of a shuffle. */
  readonly deck?: readonly Card[];
  readonly first?: "you" | "computer";
  /** A game to continue, instead of `deck` and `first`. */
  readonly record?: GameRecord;
  /** Both players' moves to start after. A string is parsed as at a prompt. */
  readonly moves?: readonly (Card | string)[];
  /** Makes the game a puzzle that starts after this many moves: undo stops there, and both hands are shown. */
  readonly puzzleStart?: number;
  readonly computer?: Strategy;
  /** Format suits as letters. */
  readonly ascii?: boolean;
  readonly colour?: boolean;
}

const OPTION_TYPES = {
  seed: "number",
  deck: "array",
  first: "string",
  record: "object",
  moves: "array",
  puzzleStart: "number",
  computer: "function",
  ascii: "boolean",
  colour: "boolean",
};

function validateDeck(deck: readonly Card[]): void {
  const rule = `the deck needs each of the ${DECK_SIZE} cards once`;
  if (deck.length !== DECK_SIZE) throw new Refusal(`${rule}, but has ${formatCount(deck.length, "card")}`);
  for (const [index, card] of deck.entries()) validateCard(`deck[${index}]`, card);
  const missingCard = Card.createDeck().find((card) => !deck.some((other) => other.equals(card)));
  const duplicateCard = deck.find((card, index) => deck.findIndex((other) => other.equals(card)) < index);
  if (!missingCard || !duplicateCard) return;
  const [missing, duplicate] = ASCII_FORMATTER.formatCards([missingCard, duplicateCard]);
  throw new Refusal(`${rule}, but lacks ${missing} and repeats ${duplicate}`);
}

function replayMoves(initialRecord: GameRecord, moves: readonly (Card | string)[]): GameRecord {
  return moves.reduce((record: GameRecord, item, index) => {
    try {
      const move = typeof item === "string" ? parseMove(item, record.getLegalCards(), ASCII_FORMATTER) : item;
      validateMove(record, move, ASCII_FORMATTER);
      return record.withMove(move);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(`move ${index + 1} is not legal: ${error.message}`);
    }
  }, initialRecord);
}

export function createInitialRecord(options: KozelOptions): GameRecord {
  validateOptions(options, OPTION_TYPES);
  const { seed, deck, first, record, moves = [], puzzleStart } = options;
  if (seed !== undefined) validateSeed(seed);
  validateArgument("first", first, [undefined, "you", "computer"].includes(first), "you or computer");
  if (deck !== undefined) validateDeck(deck);
  const isValidRecord = record === undefined || (record instanceof GameRecord && !deck && !first);
  validateArgument("record", record, isValidRecord, "a GameRecord, given without deck and first");
  const firstLeader = first && (first === "you" ? USER : COMPUTER);
  const result = replayMoves(record ?? GameRecord.deal(deck ?? createShuffledDeck(seed), firstLeader), moves);
  if (puzzleStart !== undefined) validateInteger("puzzleStart", puzzleStart, 0, result.moves.length);
  return result;
}

/** Returns the events to narrate before the first prompt, at which the game stands at `currentRecord`. */
export function selectInitialEvents(initialRecord: GameRecord, currentRecord: GameRecord): KozelEvent[] {
  const { history } = currentRecord.getView(USER);
  // Of the moves of the options, only a win is narrated again.
  if (initialRecord.winner !== undefined) return history.slice(-1);
  if (initialRecord.moves.length > 0) return history.slice(initialRecord.getView(USER).history.length);
  return history.slice(history.findIndex(({ kind }) => kind === "first"));
}
