// Moves, cards and variations as parts of a sentence.

import { formatList } from "../../util/strings";
import { type Cards, type Move, type Seat, USER, type VariationPly, type View } from "../rules/types";
import type { CardFormatter } from "./CardFormatter";

/** The position that a text is about, and the formatter of its cards. */
export type TextContext = { readonly view: View; readonly formatter: CardFormatter };

const MAX_SHOWN_PLIES = 5;

/** Returns the verb and the object of the last of `moves`, which are played from the position of the view. */
export function getMovePhrase(
  moves: readonly Move[],
  { view, formatter }: TextContext,
): [verb: string, object: string] {
  const move = moves[moves.length - 1];
  if (typeof move === "string") return move === "take" ? ["take", ""] : ["end", " the round"];
  const tableSize = moves.reduce((size, ply) => (typeof ply === "string" ? 0 : size + 1), view.table.length);
  if (tableSize % 2 === 0) return ["beat", ` with ${formatter.formatCard(move)}`];
  return [tableSize === 1 ? "lead" : "add", ` ${formatter.formatCard(move)}`];
}

export function formatGerund(move: Move, context: TextContext): string {
  const [verb, object] = getMovePhrase([move], context);
  return `${verb.replace(/e$/, "")}ing${object}`;
}

/** Formats the computer's win after the user plays `move`. */
export function formatRefutation(
  move: Move,
  variation: readonly VariationPly[],
  context: TextContext,
): string {
  const moves = [move, ...variation.map((ply) => ply.move)];
  const clauses = variation.slice(0, MAX_SHOWN_PLIES).map((ply, index) => {
    const [verb, object] = getMovePhrase(moves.slice(0, index + 2), context);
    if (index % 2 === 0) return `${index === 0 ? "the computer" : "it"} ${verb}s${object}`;
    return `you ${ply.forced && typeof ply.move === "string" ? "have to " : ""}${verb}${object}`;
  });
  const result = variation.length > MAX_SHOWN_PLIES ? "can no longer be stopped" : "wins";
  return formatList([...clauses, `${clauses.length % 2 === 1 ? "it" : "the computer"} ${result}`], "and");
}

export function formatCardNames(
  cards: Cards,
  { formatter }: TextContext,
  conjunction: "and" | "or" = "and",
): string {
  return formatList(formatter.formatCards(cards), conjunction);
}

/** Returns "you `verb`" or "the computer `verb`s". */
export function conjugate(seat: Seat, verb: string): string {
  return seat === USER ? `you ${verb}` : `the computer ${verb}s`;
}

export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Names a card of the user's with its role, as in "your only trump 7♥". */
export function describeCard(card: Cards[number], { view, formatter }: TextContext): string {
  const isOnlyTrump = view.hand.includes(card) && view.hand.filter((other) => other.isTrump()).length === 1;
  return `${card.isTrump() ? (isOnlyTrump ? "your only trump " : card === view.trumpCard && view.bankSize > 0 ? "the face-up " : "the trump ") : ""}${formatter.formatCard(card)}`;
}
