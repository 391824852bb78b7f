// How a move limits the computer's reply. These facts follow from the visible cards, with no sampling.

import type { Cards, Move, View } from "../rules/types";
import type { CardReason } from "./types";

const MAX_LISTED_BEATS = 3;

function listPossibleOpponentCards({ opponentKnown, opponentSize, unseen }: View): Cards {
  return opponentKnown.length < opponentSize ? [...opponentKnown, ...unseen] : opponentKnown;
}

function compareLeads(view: View, better: Move, rival: Move): CardReason | undefined {
  const findPlainBeats = (cards: Cards, lead: Move): Cards =>
    cards.filter((card) => typeof lead !== "string" && !card.isTrump() && card.beats(lead));
  const possibleCards = listPossibleOpponentCards(view);
  const lead = view.hand.find((card) => card === better);
  const forcesTrump =
    lead && (!lead.isTrump() || rival === "done") && findPlainBeats(possibleCards, lead).length === 0;
  if (forcesTrump && (rival === "done" || findPlainBeats(possibleCards, rival).length > 0))
    return { kind: "only trumps beat", cards: [lead] };
  const knownBeats = findPlainBeats(view.opponentKnown, rival);
  const isSafer = lead && knownBeats.length > 0 && findPlainBeats(view.opponentKnown, lead).length === 0;
  if (isSafer) return { kind: "could beat", cards: knownBeats.slice(0, 1) };
  const beats = findPlainBeats(possibleCards, better);
  const hasFewBeats =
    beats.length > 0 &&
    beats.length <= MAX_LISTED_BEATS &&
    beats.length < findPlainBeats(possibleCards, rival).length;
  return hasFewBeats ? { kind: "few beat", cards: beats } : undefined;
}

function compareBeats(view: View, better: Move, rival: Move): CardReason | undefined {
  const findNewLeads = (cards: Cards, beat: Move): Cards => {
    // No lead may be added against an empty hand.
    if (
      typeof beat === "string" ||
      view.hand.length === 1 ||
      view.table.some(({ rank }) => rank === beat.rank)
    )
      return [];
    return cards.filter(({ rank }) => rank === beat.rank);
  };
  const hasMoreLeads = (cards: Cards): boolean =>
    findNewLeads(cards, rival).length > findNewLeads(cards, better).length;
  if (hasMoreLeads(view.opponentKnown))
    return { kind: "could add", cards: findNewLeads(view.opponentKnown, rival) };
  const possibleCards = listPossibleOpponentCards(view);
  return hasMoreLeads(possibleCards)
    ? { kind: "may add", cards: findNewLeads(possibleCards, rival) }
    : undefined;
}

/** Returns a reply that `rival` allows and `better` does not, if there is one. */
export function findTacticalReason(view: View, better: Move, rival: Move): CardReason | undefined {
  return (view.leading ? compareLeads : compareBeats)(view, better, rival);
}
