import { formatCount, formatList } from "../../util/strings";
import type { Explanation, Reason } from "../coach/types";
import type { Move, VariationPly, View } from "../rules/types";
import { type Context, formatReason } from "./reasons";

const MAX_SHOWN_PLIES = 5;
const MAX_SHOWN_REPLIES = 3;

/** Returns the verb and the object of the last of `moves`, which are played from the position of the context. */
function getMovePhrase(moves: readonly Move[], { view, formatter }: Context): [verb: string, object: string] {
  const move = moves[moves.length - 1];
  if (typeof move === "string") return move === "take" ? ["take", ""] : ["end", " the round"];
  const tableSize = moves.reduce((size, ply) => (typeof ply === "string" ? 0 : size + 1), view.table.length);
  if (tableSize % 2 === 0) return ["beat", ` with ${formatter.formatCard(move)}`];
  return [tableSize === 1 ? "lead" : "add", ` ${formatter.formatCard(move)}`];
}

function formatGerund(move: Move, context: Context): string {
  const [verb, object] = getMovePhrase([move], context);
  return `${verb.replace(/e$/, "")}ing${object}`;
}

/** Formats the computer's win after the user plays `move`. */
export function formatRefutation(move: Move, line: readonly VariationPly[], context: Context): string {
  const moves = [move, ...line.map((ply) => ply.move)];
  const clauses = line.slice(0, MAX_SHOWN_PLIES).map((ply, index) => {
    const [verb, object] = getMovePhrase(moves.slice(0, index + 2), context);
    if (index % 2 === 0) return `${index === 0 ? "the computer" : "it"} ${verb}s${object}`;
    return `you ${ply.forced && typeof ply.move === "string" ? "have to " : ""}${verb}${object}`;
  });
  const result = line.length > MAX_SHOWN_PLIES ? "can no longer be stopped" : "wins";
  return formatList([...clauses, `${clauses.length % 2 === 1 ? "it" : "the computer"} ${result}`], "and");
}

function formatOnlyMove({ view, formatter }: Context): string {
  if (view.legal.length > 0) return "it is your only card.";
  if (!view.leading) return `none of your cards beats ${formatter.formatCards(view.table).at(-1)}.`;
  if (view.opponentSize === 0) return "no lead may be added against an empty hand.";
  return "you hold no rank that is on the table.";
}

/** Returns what `move` costs that `rival` does not: a trump, or the cards of a take. */
function formatCost(move: Move, rival: Move, { hand, table, trumpCard }: View): string | undefined {
  if (move === "take") return `adds ${formatCount(table.length, "card")} to your hand`;
  const isTrump = (other: Move): boolean => typeof other !== "string" && other.suit === trumpCard.suit;
  if (!isTrump(move) || isTrump(rival)) return undefined;
  return hand.filter(isTrump).length === 1 ? "costs your only trump" : "costs a trump";
}

/** Returns a sentence for each reason. The first names `better`, with its cost if it has one. */
function formatAdvantages(reasons: readonly Reason[], better: Move, rival: Move, context: Context): string[] {
  const [gerund, cost] = [formatGerund(better, context), formatCost(better, rival, context.view)];
  const movePhrase =
    typeof better === "string" ? `by ${gerund}` : `with ${context.formatter.formatCard(better)}`;
  const introduction = cost ? `${gerund} ${cost}, but ` : `${movePhrase}, `;
  return reasons
    .map((reason, index) => (index === 0 ? introduction : "") + formatReason(reason, better, rival, context))
    .map((clause) => `${clause[0].toUpperCase()}${clause.slice(1)}.`);
}

export function formatExplanation(why: Explanation, best: Move, context: Context): string {
  if (why.kind === "only move") return formatOnlyMove(context);
  const bestGerund = formatGerund(best, context);
  if (why.kind === "lost") {
    const replies = why.slips.map((reply) => getMovePhrase([best, reply], context).join("s"));
    const refutation = formatRefutation(best, why.line, context);
    if (replies.length === 0) return `every move loses to perfect play. After ${bestGerund}, ${refutation}.`;
    const condition = formatList(replies.slice(0, MAX_SHOWN_REPLIES), "or");
    return `every move loses to perfect play, but after ${bestGerund} you can win if the computer ${condition}.`;
  }
  const rivalGerund = formatGerund(why.rival, context);
  const sentences = formatAdvantages("reasons" in why ? why.reasons : [], best, why.rival, context);
  if (why.kind === "as good") sentences.push(...formatAdvantages(why.rivalReasons, why.rival, best, context));
  const details = sentences.join(" ") || "No one fact that the coach counts tells them apart.";
  switch (why.kind) {
    case "as good":
      return `${bestGerund} and ${rivalGerund} are about as good. ${details}`;
    case "better":
      if (!why.equal) return `${bestGerund} is better than ${rivalGerund}. ${details}`;
      return `${formatGerund(why.equal, context)} is about as good, and both are better than ${rivalGerund}. ${details}`;
    case "unclear":
      return `it is unclear whether ${rivalGerund} is worse than ${bestGerund}, as the gap may be noise. ${details}`;
    case "also wins":
      return `${bestGerund} wins whatever the computer does, and so does ${rivalGerund}.`;
    case "unproved":
      return `${bestGerund} wins whatever the computer does, and it is unclear whether ${rivalGerund} does.`;
    case "refuted":
      return `${rivalGerund} loses: ${formatRefutation(why.rival, why.line, context)}.`;
  }
}
