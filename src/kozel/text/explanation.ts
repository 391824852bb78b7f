// The text after "Why: ", which does not start with a capital.

import { formatList } from "../../util/strings";
import type { Explanation } from "../coach/types";
import type { Move } from "../rules/types";
import { formatGerund, formatRefutation, formatReply, type TextContext } from "./movePhrases";

const MAX_SHOWN_REPLIES = 3;

function formatOnlyMove({ view, formatter }: TextContext): string {
  if (view.legal.length > 0) return "it is your only card.";
  if (!view.leading) return `none of your cards beats ${formatter.formatCards(view.table).at(-1)}.`;
  if (view.opponentSize === 0) return "no lead may be added against an empty hand.";
  return "you hold no rank that is on the table.";
}

function formatLostPosition(
  { slips, line }: Explanation & { kind: "lost" },
  best: Move,
  context: TextContext,
): string {
  const gerund = formatGerund(best, context);
  if (slips.length === 0)
    return `every move loses to perfect play: after ${gerund}, ${formatRefutation(best, line, context)}.`;
  const replies = slips.slice(0, MAX_SHOWN_REPLIES).map((reply) => formatReply(best, reply, context));
  return `every move loses to perfect play, but after ${gerund} you can win if the computer ${formatList(replies, "or")}.`;
}

export function formatExplanation(why: Explanation, best: Move, context: TextContext): string {
  if (why.kind === "only move") return formatOnlyMove(context);
  if (why.kind === "lost") return formatLostPosition(why, best, context);
  const alternative = formatGerund(why.rival, context);
  // After the sentence of a proof, there is room for only the first sentence of a reason.
  const sequel = why.reason
    ? ` ${why.reason.text.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/(?<=\.) .*/, "")}`
    : "";
  switch (why.kind) {
    case "better":
      return why.reason?.text ?? `there is no simple reason against ${alternative}.`;
    case "as good":
      return `${alternative} is about as good.`;
    case "unclear":
      return `it is unclear whether ${alternative} is worse, as the gap may be noise.`;
    case "refuted":
      return `${alternative} loses: ${formatRefutation(why.rival, why.line, context)}.${sequel}`;
    case "also wins":
      return `${alternative} wins by force too.${sequel}`;
    case "unproved":
      return `it is unclear whether ${alternative} wins too.${sequel}`;
  }
}
