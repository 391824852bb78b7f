// The usual end of a round, as a sentence with no capital or full stop.

import { formatCount, formatList } from "../../util/strings";
import type { RoundOutcome } from "../coach/types";
import { COMPUTER, type Move, USER } from "../rules/types";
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

/** Formats how the round most often ends after each of `moves`, in one sentence if that is the same. */
export function formatOutcomes(
  outcomes: readonly RoundOutcome[],
  moves: readonly Move[],
  context: TextContext,
): string[] {
  const endings = outcomes.map((outcome) => formatEnding(outcome, context));
  if (endings[0] === endings[1]) return [`after either, most often ${endings[0]}`];
  return outcomes.flatMap((outcome, index) => {
    const opening = `after ${formatGerund(moves[index], context)}, `;
    if (typeof moves[index] !== "string")
      return `${opening}${outcome.share < 1 ? "most often " : ""}${endings[index]}`;
    // The move itself ends the round, so only the draws are news.
    return context.view.bankSize <= MAX_COUNTED_BANK_SIZE ? opening + formatDraws(outcome, context) : [];
  });
}
