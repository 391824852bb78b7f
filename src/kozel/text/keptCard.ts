// The card that one move keeps and the other plays, with what it is good for.

import { MIDDLE_RANK_VALUE } from "../coach/ideaModel";
import { listSameRank } from "../coach/tacticalReasons";
import type { KozelGameCard } from "../rules/KozelGameCard";
import type { Move, View } from "../rules/types";
import { describeCard, formatCardNames, type TextContext } from "./movePhrases";

/** Returns a card that the computer is known to hold, if `card` is the user's only one of its suit that beats it. */
function findBeatableKnownCard(
  card: KozelGameCard,
  { hand, opponentKnown }: View,
): KozelGameCard | undefined {
  const suitCards = hand.filter((other) => other !== card && other.suit === card.suit);
  return opponentKnown.find(
    (lead) => lead.suit === card.suit && card.beats(lead) && !suitCards.some((other) => other.beats(lead)),
  );
}

/** Describes the card of `rival`, if something makes it more worth keeping than the card of `best`, if any. */
export function describeKeptCard(best: Move, rival: Move, context: TextContext): string | undefined {
  const { view, formatter } = context;
  const [spentCard, keptCard] = [best, rival].map((move) => view.hand.find((card) => card === move));
  if (keptCard === undefined) return undefined;
  const name = describeCard(keptCard, context);
  const isSameKind = spentCard?.isTrump() === keptCard.isTrump();
  if (keptCard.isTrump() && !isSameKind) return name;
  const knownCard = findBeatableKnownCard(keptCard, view);
  if (knownCard)
    return `${name}, your only ${formatter.formatSuit(keptCard.suit)} that beats the computer's ${formatter.formatCard(knownCard)}`;
  if (!isSameKind && keptCard.rankValue > MIDDLE_RANK_VALUE) return `the high card ${name}`;
  if (isSameKind && spentCard.compareRank(keptCard) < 0) return `${name}, the higher card`;
  const matches = listSameRank(view.hand, rival);
  const hasMoreMatches = matches.length > listSameRank(view.hand, best).length;
  return hasMoreMatches
    ? `${name}, which can be led in one round with ${formatCardNames(matches, context)}`
    : undefined;
}
