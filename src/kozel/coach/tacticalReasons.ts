// How a move limits the computer's reply. These facts follow from the visible cards, with no sampling.

import type { Cards, Move, View } from "../rules/types";
import type { CardReason } from "./types";

const MAX_LISTED_BEATS = 3;

/** Returns the unseen cards, unless the computer's whole hand is known. */
function listHiddenCandidates({ opponentKnown, opponentSize, unseen }: View): Cards {
  return opponentKnown.length < opponentSize ? unseen : [];
}

/** Returns the others of `cards` that have the rank of `move`. */
export function listSameRank(cards: Cards, move: Move): Cards {
  return cards.filter((card) => typeof move !== "string" && card !== move && card.rank === move.rank);
}

function findPlainBeats(cards: Cards, lead: Move): Cards {
  return cards.filter((card) => typeof lead !== "string" && !card.isTrump() && card.beats(lead));
}

function compareLeads(view: View, better: Move, rival: Move): CardReason[] {
  const possibleCards = [...view.opponentKnown, ...listHiddenCandidates(view)];
  const [beats, rivalBeats] = [better, rival].map((move) => findPlainBeats(possibleCards, move));
  const [knownBeats, knownRivalBeats] = [better, rival].map((move) =>
    findPlainBeats(view.opponentKnown, move),
  );
  const lead = view.hand.find((card) => card === better);
  const forcesTrump = lead && beats.length === 0 && (rival === "done" || !lead.isTrump());
  if (forcesTrump && (rival === "done" || rivalBeats.length > 0))
    return [{ kind: "only trumps beat", cards: [lead] }];
  if (knownBeats.length > 0) return [];
  if (knownRivalBeats.length > 0) return [{ kind: "could beat", cards: knownRivalBeats.slice(0, 1) }];
  if (beats.length >= rivalBeats.length) return [];
  const hasFewBeats = beats.length > 0 && beats.length <= MAX_LISTED_BEATS;
  return [hasFewBeats ? { kind: "few beat", cards: beats } : { kind: "may beat", cards: rivalBeats }];
}

function compareBeats(view: View, better: Move, rival: Move): CardReason[] {
  // No lead may be added against an empty hand.
  if (typeof rival === "string" || view.hand.length === 1) return [];
  const tableRanks = view.table.map(({ rank }) => rank);
  // A take allows no more leads, and a beat allows its own rank and those on the table.
  const allowedRanks = typeof better === "string" ? [] : [better.rank, ...tableRanks];
  const newRanks = [...new Set([rival.rank, ...tableRanks]).difference(new Set(allowedRanks))];
  const listReasons = (kind: CardReason["kind"], candidates: Cards): CardReason[] =>
    newRanks
      .map((rank) => ({ kind, cards: candidates.filter((card) => card.rank === rank) }))
      .filter(({ cards }) => cards.length > 0);
  return [
    ...listReasons("could add", view.opponentKnown),
    ...listReasons("may add", listHiddenCandidates(view)),
  ];
}

/** Returns the replies that `rival` allows and `better` does not, those with known cards first. */
export function listTacticalReasons(view: View, better: Move, rival: Move): CardReason[] {
  return (view.leading ? compareLeads : compareBeats)(view, better, rival);
}
