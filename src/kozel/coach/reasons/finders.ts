// The table of reasons. A finder returns the cards that its sentence names, if its fact is true of the visible
// cards and the evidence confirms that it matters. text/reasons.ts has the sentence of each kind.

import type { KozelGameCard } from "../../rules/KozelGameCard";
import { HAND_SIZE } from "../../rules/Position";
import type { Cards } from "../../rules/types";
import type { Idea } from "../types";
import type { MovePair, Situation, Variation } from "./MovePair";
import { findFinalCards, findLaterBeat } from "./proofFinders";

/** A falsy or empty result means that the reason does not hold. */
type Finder = (pair: MovePair) => Cards | false | undefined;

/** In cards: the largest table that is cheap to take, and the longest list of possible leads. */
const MAX_CHEAP_TAKE = 3;
const MAX_NAMED_CARD_COUNT = 3;
/** With a smaller bank, the gap between two plain cards comes from calculation, not from their ranks. */
const MIN_LOWER_CARD_BANK_SIZE = 4;

const isTrump = (card: KozelGameCard): boolean => card.isTrump();
const isTaken = (round: Variation): boolean => round.at(-1) === "take";
const isNotTaken = (round: Variation): boolean => !isTaken(round);
const filterByRank = (cards: Cards, { rank }: KozelGameCard): Cards =>
  cards.filter((card) => card.rank === rank);
const listBeats = (cards: Cards, lead: KozelGameCard): Cards => cards.filter((card) => card.beats(lead));
const hasPlainBeat = (cards: Cards, lead: KozelGameCard): boolean => !listBeats(cards, lead).every(isTrump);

/** The leader draws first, so it gets the face-up trump if it is as many cards short as the bank holds. */
function findTrumpDraw(pair: MovePair, playedCount: number): Cards | false {
  const { hand, bankSize, trumpCard } = pair.view;
  return (
    HAND_SIZE - hand.length + playedCount === bankSize && pair.isDueTo("the face-up trump") && [trumpCard]
  );
}

/** Returns the alternative's card, if the best move keeps it and the gap is due to `idea`. */
function findKeptCard(pair: MovePair, idea: "trumps" | "high cards"): Cards | false {
  const cards = [pair.alternative];
  return (
    isTrump(pair.alternative) === (idea === "trumps") && pair.isDueTo(idea) && pair.keepsCards(cards) && cards
  );
}

/** Returns the cards that the user would add to the best lead, if it has more to add than to the alternative. */
function findFollowUps(pair: MovePair): Cards | false {
  const { hand, table, opponentSize } = pair.view;
  const cards = filterByRank(hand, pair.best).filter((card) => card !== pair.best);
  const hasMore =
    table.length === 0 && opponentSize > 1 && cards.length >= filterByRank(hand, pair.alternative).length;
  return hasMore && pair.isLikelierAfterBest((round) => cards.some((card) => round.includes(card))) && cards;
}

/** Returns the cards that the computer may be able to add only because `beat` puts its rank on the table. */
function listNewLeads({ view, possibleCards }: MovePair, beat: KozelGameCard): Cards {
  return filterByRank(view.table, beat).length > 0 ? [] : filterByRank(possibleCards, beat);
}

/** Returns the leads that only the alternative beat allows, if the computer really adds more after it. */
function findAddedLeads(pair: MovePair): Cards {
  const cards = pair.best.rank === pair.alternative.rank ? [] : listNewLeads(pair, pair.alternative);
  return pair.keepsCards([...cards, ...listNewLeads(pair, pair.best)]) ? cards : [];
}

/** Returns the leads that the computer would add after the alternative beat and that need a trump or a take. */
function findCostlyLeads(pair: MovePair): Cards | false {
  const hand = pair.view.hand.filter((card) => card !== pair.alternative);
  const countReplies = (card: KozelGameCard): number =>
    pair.evidence.alternativeRounds.filter(([, reply]) => reply === card).length;
  const cards = pair.possibleCards.filter((lead) => countReplies(lead) > 0 && !hasPlainBeat(hand, lead));
  return (
    pair.keepsCards(cards) &&
    cards.sort((a, b) => countReplies(b) - countReplies(a)).slice(0, MAX_NAMED_CARD_COUNT)
  );
}

/** Returns the best lead, if only a trump can beat it and the computer has an easier answer to the alternative. */
function findForcingLead(pair: MovePair): Cards | false {
  const { view, best, possibleCards, situation } = pair;
  const isForcing = ([, reply]: Variation): boolean =>
    reply === "take" || listBeats(possibleCards, best).some((card) => card === reply && isTrump(card));
  const isEasier = situation === "lead/done" || hasPlainBeat(possibleCards, pair.alternative);
  return (
    view.hand.length > 1 &&
    !hasPlainBeat(possibleCards, best) &&
    isEasier &&
    pair.isLikelierAfterBest(isForcing) && [best]
  );
}

const CARD_PAIRS: Situation[] = ["lead/lead", "beat/beat"];
const LEADS: Situation[] = ["lead/lead", "lead/done"];
const CARD_ALTERNATIVES: Situation[] = [...CARD_PAIRS, "done/lead", "take/beat"];

/** The reason belongs to `idea`, and is looked for only in `situations`. */
function defineReason(
  idea: Idea,
  situations: Situation[] | "any",
  find: Finder,
): { idea: Idea; find: Finder } {
  return {
    idea,
    find: (pair) => (situations === "any" || situations.includes(pair.situation)) && find(pair),
  };
}

/** By kind, in order of preference. */
const FINDERS = {
  "later beat": defineReason("the endgame", CARD_ALTERNATIVES, findLaterBeat),
  "draws trump": defineReason("the face-up trump", ["lead/done"], (pair) => findTrumpDraw(pair, 1)),
  "pair draws trump": defineReason(
    "the face-up trump",
    ["lead/lead"],
    (pair) =>
      filterByRank(pair.view.hand, pair.alternative).length === 1 &&
      findTrumpDraw(pair, 2) &&
      findFollowUps(pair),
  ),

  "plain card suffices": defineReason(
    "trumps",
    CARD_PAIRS,
    (pair) => !isTrump(pair.best) && findKeptCard(pair, "trumps"),
  ),
  "lower trump suffices": defineReason(
    "trumps",
    CARD_PAIRS,
    (pair) => isTrump(pair.best) && pair.alternative.beats(pair.best) && findKeptCard(pair, "trumps"),
  ),
  "take gains trumps": defineReason(
    "trumps",
    ["take/beat"],
    (pair) => pair.isDueTo("trumps") && pair.view.table.filter(isTrump),
  ),
  "cheap take": defineReason(
    "trumps",
    ["take/beat"],
    (pair) => pair.view.table.length <= MAX_CHEAP_TAKE && findKeptCard(pair, "trumps") && pair.view.table,
  ),
  "gives trumps": defineReason(
    "trumps",
    ["done/lead"],
    (pair) =>
      pair.isDueTo("trumps", "the endgame") &&
      pair.isLikelierAfterBest(isNotTaken) &&
      pair.view.table.filter(isTrump),
  ),
  "stop keeps trump": defineReason("trumps", ["done/lead"], (pair) => findKeptCard(pair, "trumps")),

  "unbeatable lead": defineReason(
    "the lead",
    LEADS,
    (pair) => listBeats(pair.possibleCards, pair.best).length === 0 && findForcingLead(pair),
  ),
  "forces trump": defineReason(
    "trumps",
    LEADS,
    (pair) => !isTrump(pair.best) && pair.possibleCards.some(isTrump) && findForcingLead(pair),
  ),
  "trump keeps attack": defineReason(
    "the lead",
    ["lead/done"],
    (pair) => isTrump(pair.best) && pair.isLikelierAfterBest(isTaken) && findForcingLead(pair),
  ),
  "known beat": defineReason(
    "shedding",
    ["lead/lead", "done/lead"],
    (pair) =>
      (pair.situation === "done/lead" || !hasPlainBeat(pair.view.opponentKnown, pair.best)) &&
      listBeats(pair.view.opponentKnown, pair.alternative)
        .filter((card) => !isTrump(card) && pair.keepsCards([card]))
        .slice(0, 1),
  ),

  "rank on table": defineReason(
    "shedding",
    ["beat/beat"],
    (pair) => filterByRank(pair.view.table, pair.best).length > 0 && findAddedLeads(pair),
  ),
  "rank unavailable": defineReason(
    "shedding",
    ["beat/beat"],
    (pair) => filterByRank(pair.possibleCards, pair.best).length === 0 && findAddedLeads(pair),
  ),
  "known add": defineReason(
    "shedding",
    ["beat/beat"],
    (pair) =>
      filterByRank(pair.view.opponentKnown, pair.best).length === 0 &&
      findAddedLeads(pair).filter((card) => pair.view.opponentKnown.includes(card)),
  ),
  "rank scarce": defineReason(
    "shedding",
    ["beat/beat"],
    (pair) => listNewLeads(pair, pair.best).length < findAddedLeads(pair).length && findAddedLeads(pair),
  ),
  "costly add": defineReason("shedding", ["take/beat"], findCostlyLeads),

  "lower card suffices": defineReason(
    "high cards",
    CARD_PAIRS,
    (pair) =>
      pair.view.bankSize >= MIN_LOWER_CARD_BANK_SIZE &&
      !isTrump(pair.best) &&
      pair.alternative.compareRank(pair.best) > 0 &&
      findKeptCard(pair, "high cards"),
  ),
  "has follow-up": defineReason("pairs", ["lead/lead"], findFollowUps),
  // Shedding is a misleading reason for leading an ace, which is a good card to hold.
  "sheds card": defineReason(
    "shedding",
    ["lead/done"],
    (pair) =>
      !isTrump(pair.best) && pair.best.rank !== "A" && pair.isDueTo("shedding", "high cards") && [pair.best],
  ),
  "avoids take": defineReason(
    "shedding",
    ["beat/take"],
    (pair) =>
      !isTrump(pair.best) &&
      !pair.isDueTo("the endgame") &&
      pair.isLikelierAfterBest(isNotTaken) &&
      pair.view.table,
  ),
  "wins lead": defineReason(
    "the lead",
    ["beat/take"],
    (pair) =>
      pair.isDueTo("the lead", "the endgame") &&
      pair.isLikelierAfterBest(([, reply]) => reply === "done") && [pair.best],
  ),

  "final leads": defineReason("the endgame", "any", (pair) => findFinalCards(pair, "leads")),
  "final beats": defineReason("the endgame", "any", (pair) => findFinalCards(pair, "beats")),
};

export type ReasonKind = keyof typeof FINDERS;
export type Finding = { readonly kind: ReasonKind; readonly idea: Idea; readonly cards: Cards };

/** Returns the first reason that holds, preferring those of the idea that accounts for most of the gap. */
export function findReason(pair: MovePair): Finding | undefined {
  const { ideas, principalVariation } = pair.evidence;
  const findings = Object.entries(FINDERS).flatMap(([kind, { idea, find }]): Finding[] => {
    const cards = find(pair);
    return cards && cards.length > 0
      ? [{ kind: kind as ReasonKind, idea: principalVariation.length > 0 ? "the endgame" : idea, cards }]
      : [];
  });
  return findings.find(({ idea }) => idea === ideas[0]) ?? findings.at(0);
}
