// How a gap comes about: a fact about the visible cards, which is given only if the trial deals confirm it.

import { computeMean, findLargestGroup } from "../../util/statistics";
import { CardCodec } from "../rules/CardCodec";
import { LOWEST_TRUMP } from "../rules/CardSet";
import { END_ROUND, type MoveId } from "../rules/Position";
import type { Cards, View } from "../rules/types";
import { classifyComputerHolding, type SampledMove } from "./sampledReasons";
import { listSameRank, listTacticalReasons } from "./tacticalReasons";
import type { CardReason, CountedReason } from "./types";

/** A mechanism must show in this fraction of the trial deals more after one move than after the other. */
const MIN_SHARE_GAP = 0.15;
/** The fraction of the trial deals that must have the same beat and the same added card. */
const MIN_VARIATION_SHARE = 0.4;

function computeShare({ rounds }: SampledMove, predicate: (moves: readonly MoveId[]) => boolean): number {
  return computeMean(rounds.map(({ moves }) => Number(predicate(moves))));
}

/** Returns the fraction of the rounds in which one of `cards` is played after the move itself. */
function computePlayShare(view: View, sampledMove: SampledMove, cards: Cards): number {
  const codec = CardCodec.forTrump(view.trumpCard);
  const ids = cards.map((card) => codec.encodeMove(card));
  return computeShare(sampledMove, (moves) => moves.slice(1).some((move) => ids.includes(move)));
}

/** Returns the reply that the computer really makes more often after `rival` than after `best`. */
function findReplyReason(view: View, best: SampledMove, rival: SampledMove): CardReason | undefined {
  const reasons = listTacticalReasons(view, best.move, rival.move);
  if (view.leading) {
    const [share, rivalShare] = [best, rival].map((sampledMove) =>
      computeShare(sampledMove, ([, reply]) => reply < LOWEST_TRUMP),
    );
    return rival.move === "done" || rivalShare - share >= MIN_SHARE_GAP ? reasons.at(0) : undefined;
  }
  // The best beat may put a new rank on the table too.
  const isNewRank = listSameRank(view.table, best.move).length === 0;
  const allowedCards = isNewRank ? listSameRank([...view.opponentKnown, ...view.unseen], best.move) : [];
  return reasons.find(({ cards }) => {
    const share = computePlayShare(view, best, [...cards, ...allowedCards]);
    return computePlayShare(view, rival, cards) - share >= MIN_SHARE_GAP;
  });
}

/** If `reason` is a card of the user's that is lost after the lead `rival`, returns it as a card that has to be added. */
function findLostCardReason(view: View, reason: CountedReason, rival: SampledMove): CardReason | undefined {
  const { fact, idea, share, rivalShare } = reason;
  if (!view.leading || fact.kind !== "holds" || idea === "shedding") return undefined;
  const isLostAfterRival = (fact.seat === view.seat) === share > rivalShare;
  const cards = fact.cards.filter(
    (card) => view.hand.includes(card) && computePlayShare(view, rival, [card]) >= MIN_SHARE_GAP,
  );
  return isLostAfterRival && cards.length > 0 ? { kind: "needs follow-up", cards } : undefined;
}

/** Returns what the user adds after the lead `best`, and could not add after `rival`. */
function findFollowUpReason(view: View, best: SampledMove, rival: SampledMove): CardReason | undefined {
  if (!view.leading || typeof best.move === "string") return undefined;
  const [cards, rivalCards] = [best, rival].map(({ move }) => listSameRank(view.hand, move));
  const addedCards = cards.filter(
    (card) => computePlayShare(view, best, [card]) - computePlayShare(view, rival, [card]) >= MIN_SHARE_GAP,
  );
  if (view.table.length === 0 && addedCards.length > 0 && cards.length > rivalCards.length)
    return { kind: "has follow-up", cards: addedCards };
  // Otherwise the rank of the computer's usual beat may be what lets the user add.
  const variations = best.rounds
    .map(({ moves }) => moves.slice(1, 3))
    .filter(([, added]) => added < END_ROUND);
  const group = findLargestGroup(variations, String);
  if (group.length < MIN_VARIATION_SHARE * best.rounds.length) return undefined;
  const [beat, added] = CardCodec.forTrump(view.trumpCard).decodeCards(group[0]);
  const isNewCard = beat.rank === added.rank && computePlayShare(view, rival, [added]) < MIN_SHARE_GAP;
  return isNewCard ? { kind: "can follow", cards: [beat, added] } : undefined;
}

/** Returns how `best` gains on `rival` in this round. `reason` is the cause of the gap, if an idea accounts for it. */
export function findMechanism(
  view: View,
  reason: CountedReason | undefined,
  best: SampledMove,
  rival: SampledMove,
): CardReason | undefined {
  const lostCardReason = reason && findLostCardReason(view, reason, rival);
  if (lostCardReason) return lostCardReason;
  // How the computer beats a lead says nothing of the cards that it gains by taking one.
  if (reason && classifyComputerHolding(reason.fact, view) === "collected") return undefined;
  return findReplyReason(view, best, rival) ?? findFollowUpReason(view, best, rival);
}
