// The public types of the game. They use cards, never CardIds.

import { Card } from "./Card";
import type { KozelGameCard } from "./KozelGameCard";

export type Seat = 0 | 1;
export const USER: Seat = 0;
export const COMPUTER: Seat = 1;
export const SEATS: readonly Seat[] = [USER, COMPUTER];

/** A card to lead or beat with, or the end of the round: the defender takes, or the leader is done. */
export type Move = Card | "take" | "done";

export function isMove(value: unknown): value is Move {
  return value instanceof Card || value === "take" || value === "done";
}

export type Cards = readonly KozelGameCard[];

export interface Trick {
  readonly lead: KozelGameCard;
  readonly beat?: KozelGameCard;
}

export type KozelEvent = { readonly seat: Seat } & (
  | { readonly kind: "lead"; readonly card: KozelGameCard }
  | { readonly kind: "beat"; readonly card: KozelGameCard; readonly lead: KozelGameCard }
  | { readonly kind: "take"; readonly cards: Cards }
  | { readonly kind: "end"; readonly cards: Cards }
  | { readonly kind: "first"; readonly reason: "chosen" | "lowest trump" | "no trumps" }
  | { readonly kind: "round"; readonly round: number }
  | { readonly kind: "draw"; readonly cards: Cards }
  | { readonly kind: "hidden draw"; readonly count: number }
  | { readonly kind: "resign" }
  | { readonly kind: "win"; readonly loserHand: Cards }
);

/** One seat's observation of a game. Sets of cards are sorted lowest first. */
export interface View {
  readonly seat: Seat;
  readonly round: number;
  readonly leading: boolean;
  readonly hand: Cards;
  /** The cards that the seat may play now. */
  readonly legal: Cards;
  /** This round's tricks, in order. The last may be an open lead. */
  readonly tricks: readonly Trick[];
  /** The cards of `tricks`, in the order played. */
  readonly table: Cards;
  /** The card that is, or was, face up at the bottom of the bank. */
  readonly trumpCard: KozelGameCard;
  readonly bankSize: number;
  readonly discards: Cards;
  readonly opponentSize: number;
  /** The opponent's cards that have been face up, or the whole hand once `bankSize` is at most 1. */
  readonly opponentKnown: Cards;
  /** The cards that are hidden in the opponent's hand or in the bank, and so are in no other field. */
  readonly unseen: Cards;
  /** Every move and draw since the deal. */
  readonly history: readonly KozelEvent[];
}

/** `forced` means that it is the only legal move. */
export type VariationPly = { readonly move: Move; readonly forced: boolean };

export type Strategy = (view: View) => Move;

/** Whether the seat has more than one legal move, including the end of the round. */
export function hasChoice({ legal, tricks }: View): boolean {
  return legal.length + Number(tricks.length > 0) > 1;
}
