// Validates a KozelGame's options, and replays moves that are given as text.

import { prefixRefusal, Refusal } from "../util/errors";
import { validateSeed } from "../util/Random";
import { formatCount } from "../util/strings";
import { validateArgument, validateOptions } from "../util/validation";
import { type Path, RESIGNATION, splitPath } from "./GameTree";
import { Card, validateCard } from "./rules/Card";
import { DECK_SIZE } from "./rules/CardSet";
import { GameRecord } from "./rules/GameRecord";
import { type KozelEvent, type Strategy, USER } from "./rules/types";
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

export function validateGameOptions(options: KozelOptions): void {
  validateOptions(options, OPTION_TYPES);
  const { seed, deck, first, record } = options;
  if (seed !== undefined) validateSeed(seed);
  validateArgument("first", first, [undefined, "you", "computer"].includes(first), "you or computer");
  if (deck !== undefined) validateDeck(deck);
  const isValidRecord = record === undefined || (record instanceof GameRecord && !deck && !first);
  validateArgument("record", record, isValidRecord, "a GameRecord, given without deck and first");
}

function replayMove(record: GameRecord, item: Card | string): GameRecord {
  const move = typeof item === "string" ? parseMove(item, record.getLegalCards(), ASCII_FORMATTER) : item;
  validateMove(record, move, ASCII_FORMATTER);
  return record.withMove(move);
}

/** Throws a Refusal with the number of the first illegal move. */
export function replayMoves(start: GameRecord, moves: KozelOptions["moves"] = []): GameRecord {
  return moves.reduce(
    (record: GameRecord, item, index) =>
      prefixRefusal(`move ${index + 1} is not legal`, () => replayMove(record, item)),
    start,
  );
}

/** Returns the game at `path`, on the deal of `record`. */
export function replayPath(record: GameRecord, path: Path): GameRecord {
  const deal = record.getPreviousRecords().at(0) ?? record.withoutResignation();
  // A lookup is several times faster than parsing, which matters for a tree of many lines.
  const cardsByName = new Map(deal.deck.map((card) => [ASCII_FORMATTER.formatCard(card), card]));
  const items = splitPath(path).map((name) => cardsByName.get(name) ?? name);
  if (items.at(-1) !== RESIGNATION) return replayMoves(deal, items);
  return replayMoves(deal, items.slice(0, -1)).withResignation();
}

/** Returns the events to narrate before the first prompt, at which the game stands at `currentRecord`. */
export function selectInitialEvents(initialRecord: GameRecord, currentRecord: GameRecord): KozelEvent[] {
  const { history } = currentRecord.getView(USER);
  // Of the moves of the options, only a win is narrated again.
  if (initialRecord.winner !== undefined) return history.slice(-1);
  if (initialRecord.moves.length > 0) return history.slice(initialRecord.getView(USER).history.length);
  return history.slice(history.findIndex(({ kind }) => kind === "first"));
}
