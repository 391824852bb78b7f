// Moves and variations as parts of a sentence.

import { formatList } from "../../util/strings";
import type { Move, VariationPly, View } from "../rules/types";
import type { CardFormatter } from "./CardFormatter";

/** The position that a text is about, and the formatter of its cards. */
export type TextContext = { readonly view: View; readonly formatter: CardFormatter };

const MAX_SHOWN_PLIES = 5;

/** Returns the verb and the object of the last of `moves`, which are played from the position of the view. */
function getMovePhrase(
  moves: readonly Move[],
  { view, formatter }: TextContext,
): [verb: string, object: string] {
  const move = moves[moves.length - 1];
  if (typeof move === "string") return move === "take" ? ["take", ""] : ["end", " the round"];
  const tableSize = moves.reduce((size, ply) => (typeof ply === "string" ? 0 : size + 1), view.table.length);
  return tableSize % 2 === 0
    ? ["beat", ` with ${formatter.formatCard(move)}`]
    : ["lead", ` ${formatter.formatCard(move)}`];
}

/** Formats `move` in the imperative. A beat also names the lead that it beats. */
export function formatInstruction(move: Move, context: TextContext): string {
  const [verb, object] = getMovePhrase([move], context);
  const lead = verb === "beat" ? ` ${context.formatter.formatCards(context.view.table).at(-1)}` : "";
  return verb + lead + object;
}

/** Formats the computer's `reply` to `move`, in the third person. */
export function formatReply(move: Move, reply: Move, context: TextContext): string {
  return getMovePhrase([move, reply], context).join("s");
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
