// The usual end of a round, as a sentence with no capital or full stop.

import { formatCount, formatList } from "../../util/strings";
import type { RoundOutcome } from "../coach/types";
import { COMPUTER, type Move, USER } from "../rules/types";
import { describeKeptCard } from "./keptCard";
import { conjugate, formatGerund, type TextContext } from "./movePhrases";

/** In cards: with a bank of up to this size, an outcome says who draws what. */
const MAX_COUNTED_BANK_SIZE = 6;

export function formatDraws(
  { drawCounts, trumpRecipient, bankSize }: RoundOutcome,
  { view, formatter }: TextContext,
): string {
  const seats = view.leading ? [USER, COMPUTER] : [COMPUTER, USER];
  const draws = seats
    .filter((seat) => drawCounts[seat] > 0)
    .map((seat) => `${conjugate(seat, "draw")} ${drawCounts[seat]}`);
  const drawText = draws.length === 1 ? `only ${draws[0]}` : formatList(draws, "and") || "nobody draws";
  const trump = formatter.formatCard(view.trumpCard);
  if (trumpRecipient === undefined) return `${drawText}, leaving ${bankSize} in the bank`;
  const recipient = trumpRecipient === USER ? "you" : "the computer";
  return bankSize === 0
    ? `${drawText}, so ${trump} goes to ${recipient}`
    : `${drawText}, leaving ${trump} for ${recipient} as the next leader`;
}

function formatEnding(outcome: RoundOutcome, context: TextContext): string {
  const { taker, tableSize, spentTrumpCounts } = outcome;
  const { leading, bankSize } = context.view;
  const ending =
    taker === undefined
      ? `${conjugate(leading ? COMPUTER : USER, "beat")} off ${formatCount(tableSize / 2, "lead")}`
      : `${conjugate(taker, "take")} ${formatCount(tableSize, "card")}`;
  const costs = [USER, COMPUTER]
    .filter((seat) => spentTrumpCounts[seat] > 0)
    .map(
      (seat) => `${seat === USER ? "you" : "the computer"} ${formatCount(spentTrumpCounts[seat], "trump")}`,
    );
  const costText = costs.length > 0 ? `, which costs ${formatList(costs, "and")}` : "";
  return (
    ending + costText + (bankSize <= MAX_COUNTED_BANK_SIZE ? `, and ${formatDraws(outcome, context)}` : "")
  );
}

/** Returns how the round goes after `move`, or nothing if the move says it all. */
function formatOutcome(outcome: RoundOutcome, move: Move, context: TextContext): string[] {
  if (typeof move !== "string")
    return [(outcome.share < 1 ? "most often " : "") + formatEnding(outcome, context)];
  const { bankSize, table } = context.view;
  return [
    move === "take" ? `you pick up ${formatCount(table.length, "card")}` : [],
    bankSize <= MAX_COUNTED_BANK_SIZE ? formatDraws(outcome, context) : [],
  ].flat();
}

function formatDelayedTake({ share, tableSize }: RoundOutcome, { view }: TextContext): string {
  return `${share < 1 ? "most often " : ""}you have to take anyway, ${tableSize} cards instead of ${view.table.length}`;
}

/** Formats how the round most often ends after each move, in one sentence if that is the same. */
export function formatOutcomes(
  [outcome, rivalOutcome]: readonly RoundOutcome[],
  [best, rival]: readonly Move[],
  context: TextContext,
): string[] {
  const keptText = describeKeptCard(best, rival, context);
  const keptSentences = keptText ? [`${formatGerund(best, context)} keeps ${keptText}`] : [];
  const ending = formatEnding(outcome, context);
  if (ending === formatEnding(rivalOutcome, context))
    return [
      `after either, most often ${ending}`,
      ...keptSentences.map((text) => `the difference is that ${text}`),
    ];
  const formatSentence = (move: Move, clauses: readonly string[]): string[] =>
    clauses.length > 0 ? [`after ${formatGerund(move, context)}, ${clauses.join(", and ")}`] : [];
  const isTakeDelayed = best === "take" && rivalOutcome.taker === USER;
  return [
    ...keptSentences,
    ...formatSentence(best, formatOutcome(outcome, best, context)),
    ...formatSentence(
      rival,
      isTakeDelayed
        ? [formatDelayedTake(rivalOutcome, context)]
        : formatOutcome(rivalOutcome, rival, context),
    ),
  ];
}
