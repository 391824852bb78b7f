// Kozel hands and positions, spelled out in card notation. Spades are trump in a position.

import { Card } from "../../src/kozel/rules/Card";
import { CardSet } from "../../src/kozel/rules/CardSet";
import type { Strategy } from "../../src/kozel/rules/types";
import type { KozelGame } from "../../src/kozel/KozelGame";
import { parseCard } from "../../src/kozel/text/notation";
import { ALL_CARDS, CARDS, END_ROUND, type MoveId, Position } from "../../src/kozel/rules/Position";

export const parseCards = (text: string) => text.split(" ").filter(Boolean).map(parseCard);

export const parseMoveIds = (text: string) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((word) => (word === "end" ? END_ROUND : CARDS.findIndex((card) => card.equals(parseCard(word)))));

/** Returns the instances that a game with ♠ as trumps uses. */
export const parseGameCards = (text: string) => parseMoveIds(text).map((id) => CARDS[id]);

export const parseGameMove = (text: string) => (/take|done/.test(text) ? text : parseGameCards(text)[0]);

export const formatMoves = (moves: Iterable<MoveId>) =>
  [...moves].map((move) => CARDS[move] ?? "end").join(" ");

/** Seat 0 is to lead. The bank is given top first, and any card not named has been discarded. */
export function createPosition(leader: string, defender: string, bank = ""): Position {
  const position = new Position();
  position.hands[0].assign(CardSet.from(parseMoveIds(leader)));
  position.hands[1].assign(CardSet.from(parseMoveIds(defender)));
  position.bank = parseMoveIds(bank).reverse();
  position.bankSize = position.bank.length;
  const hidden = CardSet.from([...parseMoveIds(`${leader} ${defender}`), ...position.bank.slice(1)]);
  position.revealedCards.assign(ALL_CARDS.difference(hidden));
  return position;
}

/** Plays moves, each of which must be legal. */
export function applyMoves(start: Position, moves: string): Position {
  for (const move of parseMoveIds(moves)) {
    if (!start.generateMoves().has(move)) throw new Error(`${formatMoves([move])} is not legal`);
    start.applyMove(move);
  }
  return start;
}

/** A whole deck with these hands and this face-up trump. The bank starts with `top`, and continues in ascending order. */
export function createDeck(user: string, computer: string, trump: string, top = ""): Card[] {
  const specifiedCards = parseCards(`${user} ${computer} ${top} ${trump}`);
  const otherCards = Card.createDeck().filter((card) => !specifiedCards.some((other) => other.equals(card)));
  return [...specifiedCards.slice(0, -1), ...otherCards, ...specifiedCards.slice(-1)];
}

/** Plays the move that `strategy` returns for the user. */
export function playUserMove(game: KozelGame, strategy: Strategy) {
  return game.play(strategy(game.getView()));
}

/** Returns the round in which `moves`, which end with "end", are played from `start`. */
export function createSampledRound(start: Position, moves: string) {
  const beforeDraws = applyMoves(start.copy(), moves.replace(/end$/, ""));
  beforeDraws.applyMoveWithoutDrawing(END_ROUND);
  return { start, moves: parseMoveIds(moves), beforeDraws, afterDraws: applyMoves(start.copy(), moves) };
}
