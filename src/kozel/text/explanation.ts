// The text after "Why: ", whose length follows what is at stake.

import { formatList } from "../../util/strings";
import type { Comparison, Explanation, Reason } from "../coach/types";
import type { Move } from "../rules/types";
import { formatCardReason } from "./cardReasons";
import { formatCountedReason } from "./countedReasons";
import { describeCard, formatGerund, formatRefutation, getMovePhrase, type TextContext } from "./movePhrases";
import { formatOutcomes } from "./outcomes";

const MAX_SHOWN_REPLIES = 3;

/** The first sentence follows a label, so it has no capital. */
function joinSentences(sentences: readonly string[]): string {
  return sentences
    .map((text, index) => `${index > 0 ? text[0].toUpperCase() : text[0]}${text.slice(1)}.`)
    .join(" ");
}

function formatReason(reason: Reason, better: Move, rival: Move, context: TextContext): string {
  if (reason.kind === "counted") return formatCountedReason(reason, better, rival, context);
  return formatCardReason(reason, better, rival, context);
}

function formatOnlyMove({ view, formatter }: TextContext): string {
  if (view.legal.length > 0) return "it is your only card";
  if (!view.leading) return `none of your cards beats ${formatter.formatCards(view.table).at(-1)}`;
  if (view.opponentSize === 0) return "no lead may be added against an empty hand";
  return "you hold no rank that is on the table";
}

function formatLostPosition(
  { slips, line }: Explanation & { kind: "lost" },
  best: Move,
  context: TextContext,
): string {
  const gerund = formatGerund(best, context);
  if (slips.length === 0)
    return `every move loses to perfect play: after ${gerund}, ${formatRefutation(best, line, context)}`;
  const replies = slips
    .slice(0, MAX_SHOWN_REPLIES)
    .map((reply) => getMovePhrase([best, reply], context).join("s"));
  return `every move loses to perfect play, but after ${gerund} you can win if the computer ${formatList(replies, "or")}`;
}

function formatSummary({ kind, rival }: Comparison, best: Move, context: TextContext): string {
  const [bestGerund, rivalGerund] = [best, rival].map((move) => formatGerund(move, context));
  if (kind === "as good") return `${rivalGerund} is about as good as ${bestGerund}`;
  if (kind === "unclear")
    return `it is unclear whether ${rivalGerund} is worse than ${bestGerund}, as the gap may be noise`;
  return `${bestGerund} is better than ${rivalGerund}`;
}

function formatComparison(why: Comparison, best: Move, context: TextContext): string[] {
  const { rival, reasons, rivalReasons, idea, plan, outcomes } = why;
  const isPlanStated = reasons.some(({ kind }) => kind === "has follow-up");
  return [
    formatSummary(why, best, context),
    ...reasons.map(
      (reason, index) =>
        (index === 0 && idea ? `${idea}: ` : "") + formatReason(reason, best, rival, context),
    ),
    ...(outcomes ? formatOutcomes(outcomes, [best, rival], context) : []),
    ...rivalReasons.map((reason) => `on the other hand, ${formatReason(reason, rival, best, context)}`),
    ...(plan && !isPlanStated
      ? [`if ${context.formatter.formatMove(best)} is beaten, add ${describeCard(plan, context)}`]
      : []),
  ];
}

function formatSentences(why: Explanation, best: Move, context: TextContext): string[] {
  if (why.kind === "only move") return [formatOnlyMove(context)];
  if (why.kind === "lost") return [formatLostPosition(why, best, context)];
  if ("rivalReasons" in why) return formatComparison(why, best, context);
  const [bestGerund, rivalGerund] = [best, why.rival].map((move) => formatGerund(move, context));
  const reasons = why.reasons.map((reason) => formatReason(reason, best, why.rival, context));
  if (why.kind === "refuted")
    return [`${rivalGerund} loses: ${formatRefutation(why.rival, why.line, context)}`, ...reasons];
  const rivalText =
    why.kind === "also wins" ? `so does ${rivalGerund}` : `it is unclear whether ${rivalGerund} does`;
  return [`${bestGerund} wins whatever the computer does, and ${rivalText}`, ...reasons];
}

export function formatExplanation(why: Explanation, best: Move, context: TextContext): string {
  return joinSentences(formatSentences(why, best, context));
}
