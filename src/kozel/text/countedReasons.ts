// A reason that is counted in trial deals, as a sentence with no capital or full stop.

import { MIDDLE_RANK_VALUE } from "../coach/ideaModel";
import type { CountedReason, Fact } from "../coach/types";
import { type Move, USER } from "../rules/types";
import {
  conjugate,
  describeCard,
  formatCardNames,
  formatGerund,
  formatPercent,
  type TextContext,
} from "./movePhrases";
import { formatDraws } from "./outcomes";

function formatHolding(
  { seat, cards }: Fact & { kind: "holds" },
  { idea, horizon }: CountedReason,
  context: TextContext,
): string {
  const { view, formatter } = context;
  const names =
    cards.length > 1 ? `the pair ${formatter.formatCards(cards).join(" ")}` : describeCard(cards[0], context);
  const isHeldNow = cards.every((card) => (seat === USER ? view.hand : view.opponentKnown).includes(card));
  const [card] = cards;
  const isBurden = idea === "shedding" || (idea === "high cards" && card.rankValue < MIDDLE_RANK_VALUE);
  // A bare "collects" would not show that the card is unwanted.
  const role = idea === "high cards" ? `the ${isBurden ? "low" : "high"} card ` : "";
  if (isBurden) return `${conjugate(seat, "end")} up with ${role}${names} to get rid of`;
  if (seat === USER && cards.length === 1 && view.opponentKnown.includes(card))
    return `the computer plays ${role}${names} and you pick it up`;
  return `${conjugate(seat, horizon === "bank" ? "hold" : isHeldNow ? "keep" : "collect")} ${role}${names}`;
}

function formatFact(reason: CountedReason, context: TextContext): string {
  const { fact, horizon } = reason;
  const { seat } = fact;
  const formatMinimum = (count: number, item: string): string =>
    count === 1 ? `a ${item}` : `${count} ${item}s or more`;
  switch (fact.kind) {
    case "holds":
      return formatHolding(fact, reason, context);
    case "has":
      return `${conjugate(seat, "hold")} ${formatMinimum(fact.count, fact.item)}`;
    case "sheds":
      return `${conjugate(seat, "get")} rid of ${formatMinimum(fact.count, "plain card")}`;
    case "takes":
      return seat === USER
        ? "you end up taking the table"
        : "the computer takes the table and you keep the lead";
    case "leads":
      return `${conjugate(seat, "lead")} ${horizon === "round" ? "the next round" : "first"}`;
    case "spends a trump":
      return `${conjugate(seat, "spend")} a trump`;
    case "spends a high card":
      return `${conjugate(seat, "spend")} a plain jack or higher`;
    case "gets the face-up trump":
      return `${conjugate(seat, "get")} the face-up ${context.formatter.formatCard(context.view.trumpCard)}`;
  }
}

/** Contrasts the two frequencies of `event`. It prints neither 0% nor 100%, which may hold by definition. */
function formatFrequencies(
  event: string,
  sides: readonly { move: Move; share: number }[],
  context: TextContext,
): string {
  const [high, low] = sides.toSorted((a, b) => b.share - a.share);
  const [highMove, lowMove] = [high, low].map(({ move }) => formatGerund(move, context));
  const opening = `after ${highMove}, ${event}`;
  const frequency = `${formatPercent(high.share)} of trial deals`;
  // A move that ends the round allows no more events, so a contrast with it says nothing.
  const contrast = typeof low.move === "string" ? "" : `, but not after ${lowMove}`;
  if (low.share === 0) return `${opening}${high.share < 1 ? ` (${frequency})` : ""}${contrast}`;
  if (high.share < 1)
    return `${opening} (${frequency}, against ${formatPercent(low.share)} after ${lowMove})`;
  if (low.share > 0.5)
    return `${opening} in every trial deal, against ${formatPercent(low.share)} after ${lowMove}`;
  return `${opening}, but after ${lowMove} only in ${formatPercent(low.share)} of trial deals`;
}

/** Returns a sentence with no figure, if the move itself plays, keeps or picks up the cards of the reason. */
function formatDirectReason(
  { idea, fact, share, rivalShare }: CountedReason,
  better: Move,
  rival: Move,
  context: TextContext,
): string | undefined {
  if (fact.kind !== "holds") return undefined;
  const { view, formatter } = context;
  const gerund = formatGerund(better, context);
  const [card] = fact.cards;
  const isKept = share > rivalShare && fact.cards.some((other) => other === rival);
  const isPlayed = share < rivalShare && card === better;
  const isPickedUp =
    share > rivalShare && better === "take" && fact.cards.some((other) => view.table.includes(other));
  const [betterCard, rivalCard] = [better, rival].map((move) => view.hand.find((other) => other === move));
  const isLowerCard =
    betterCard &&
    rivalCard &&
    betterCard.isTrump() === rivalCard.isTrump() &&
    betterCard.compareRank(rivalCard) < 0;
  if (isLowerCard && idea !== "pairs" && (isKept || isPlayed))
    return `${gerund} spends the lower card, and keeps ${formatter.formatCard(rivalCard)} to beat something stronger`;
  if (isPlayed)
    return `${gerund} gets rid of ${idea === "high cards" ? "a low card, which beats little" : "a plain card while you have the chance"}`;
  if (!isKept && !isPickedUp) return undefined;
  if (idea === "pairs")
    return `${gerund} ${isKept ? "keeps" : "makes"} the pair ${formatter.formatCards(fact.cards).join(" ")}, which can be led in one round`;
  return `${gerund} ${isKept ? "keeps" : "picks up"} ${describeCard(card, context)}, ${card.isTrump() ? "which beats any plain card" : "a high card to defend with"}`;
}

function formatAvoidedTake(better: Move, takeShare: number, context: TextContext): string {
  const frequency = takeShare > 0 ? ` in ${formatPercent(1 - takeShare)} of trial deals` : "";
  const cards = formatCardNames(context.view.table, context);
  return `taking adds ${cards} to the cards that you must get rid of, and ${formatGerund(better, context)} avoids that${frequency}`;
}

export function formatCountedReason(
  reason: CountedReason,
  better: Move,
  rival: Move,
  context: TextContext,
): string {
  const { fact, horizon, share, rivalShare, outcome } = reason;
  const isOwnRound = fact.seat === USER && horizon === "round";
  if (isOwnRound && fact.kind === "takes" && rival === "take")
    return formatAvoidedTake(better, share, context);
  const directText = isOwnRound && formatDirectReason(reason, better, rival, context);
  if (directText) return directText;
  // A card that is a burden reads better as shed than as not kept.
  const isShed =
    isOwnRound && fact.kind === "holds" && share < rivalShare && context.view.hand.includes(fact.cards[0]);
  const event = isShed
    ? `you get rid of ${formatCardNames(fact.cards, context)}`
    : formatFact(reason, context);
  const sides = [
    { move: better, share: isShed ? 1 - share : share },
    { move: rival, share: isShed ? 1 - rivalShare : rivalShare },
  ];
  const frequencies = formatFrequencies(
    horizon === "bank" ? `${event} when the bank runs out` : event,
    sides,
    context,
  );
  if (outcome === undefined) return frequencies;
  const drawingMove = formatGerund(share > rivalShare ? better : rival, context);
  // The outcome is the most frequent of those in which the fact is true, which may be a minority.
  const frequency = outcome.share === 1 ? "" : outcome.share > 0.5 ? "most often " : "for example, ";
  return `${frequencies}. Count the draw after ${drawingMove}: ${frequency}${formatDraws(outcome, context)}`;
}
