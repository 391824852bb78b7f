// States an idea in this position's cards: the fact about the end of the round that differs most between two moves.

import { computeMean } from "../../util/statistics";
import type { SampledRound } from "../engine/RoundSampler";
import { CardCodec } from "../rules/CardCodec";
import type { CardSet } from "../rules/CardSet";
import type { KozelGameCard } from "../rules/KozelGameCard";
import { createMask, getOtherSeat, HAND_SIZE } from "../rules/Position";
import type { Cards, Move, Seat, View } from "../rules/types";
import { type Contribution, countPairs, findTrumpRecipient, MIDDLE_RANK_VALUE } from "./ideaModel";
import type { CountedReason, Fact, Horizon, Idea } from "./types";
import { findTaker, findUsualOutcome } from "./usualRound";

export type SampledMove = {
  readonly move: Move;
  readonly horizon: Horizon;
  readonly rounds: readonly SampledRound[];
};

/** `worth` is positive if the fact is good for its own seat, and ranks the facts of one idea. */
type Candidate = { readonly fact: Fact; readonly worth: number };

type Item = (Fact & { kind: "has" })["item"];

const HIGH_CARDS = createMask((card) => !card.isTrump() && card.rankValue > MIDDLE_RANK_VALUE);
const ITEMS: Partial<Record<Idea, Item>> = {
  trumps: "trump",
  shedding: "plain card",
  "high cards": "high card",
  pairs: "pair",
};
/** In cards: no fact counts further. */
const MAX_COUNT = 12;
/** A smaller difference in frequency may be noise, of which later rounds add more. */
const MIN_SHARE_GAPS = { round: 0.15, bank: 0.2 };
/** In cards shed: a take both stops a card from being shed and adds others. */
const TAKE_WORTH = -2;

function countItems(cards: CardSet, item: Item): number {
  if (item === "pair") return countPairs(cards);
  if (item === "high card") return cards.countIntersection(HIGH_CARDS);
  return item === "trump" ? cards.trumpCount : cards.size - cards.trumpCount;
}

function isFactTrue(fact: Fact, round: SampledRound, codec: CardCodec): boolean {
  const hand = round.beforeDraws.hands[fact.seat];
  const spentCards = round.start.hands[fact.seat].difference(hand);
  switch (fact.kind) {
    case "holds":
      return fact.cards.every((card) => hand.has(codec.encodeMove(card)));
    case "has":
      return countItems(hand, fact.item) >= fact.count;
    case "sheds":
      return countItems(spentCards, "plain card") >= fact.count;
    case "takes":
      return findTaker(round) === fact.seat;
    case "leads":
      return round.beforeDraws.leader === fact.seat;
    case "spends a trump":
      return spentCards.trumpCount > 0;
    case "spends a high card":
      return countItems(spentCards, "high card") > 0;
    case "gets the face-up trump":
      return findTrumpRecipient(round) === fact.seat;
  }
}

/** Returns the facts that can show `idea` in the hand of `seat` when the round ends. They name only `cards`, which the user can see. */
function listRoundCandidates(idea: Idea, seat: Seat, cards: Cards, isOwnSeat: boolean): Candidate[] {
  const plainCards = cards.filter((card) => !card.isTrump());
  const createHolding = (heldCards: Cards, worth: number): Candidate => ({
    fact: { kind: "holds", seat, cards: heldCards },
    worth,
  });
  switch (idea) {
    case "trumps": {
      const holdings = cards
        .filter((card) => card.isTrump())
        .map((card) => createHolding([card], card.rankValue / MIDDLE_RANK_VALUE));
      return [...holdings, { fact: { kind: "spends a trump", seat }, worth: isOwnSeat ? -0.5 : -1 }];
    }
    case "shedding":
      return [
        { fact: { kind: "takes", seat }, worth: TAKE_WORTH },
        ...(isOwnSeat ? plainCards.map((card) => createHolding([card], -1)) : []),
        ...Array.from({ length: HAND_SIZE }, (_, index): Candidate => ({
          fact: { kind: "sheds", seat, count: index + 1 },
          worth: isOwnSeat ? 0.5 : 1,
        })),
      ];
    case "high cards": {
      const holdings = plainCards.map((card) => createHolding([card], card.rankValue - MIDDLE_RANK_VALUE));
      return isOwnSeat ? holdings : [...holdings, { fact: { kind: "spends a high card", seat }, worth: -2 }];
    }
    case "pairs":
      return plainCards.flatMap((card, index) =>
        plainCards
          .slice(index + 1)
          .flatMap((other) => (other.rank === card.rank ? createHolding([card, other], 1) : [])),
      );
    default:
      return [{ fact: { kind: idea === "the lead" ? "leads" : "gets the face-up trump", seat }, worth: 1 }];
  }
}

/** Returns the facts that can show `idea` in the hand of `seat` when the bank runs out. */
function listBankCandidates(idea: Idea, seat: Seat, trumpCard: KozelGameCard): Candidate[] {
  const item = ITEMS[idea];
  if (item === undefined) return listRoundCandidates(idea, seat, [], true);
  const worth = item === "plain card" ? -0.8 : 0.8;
  // Several pairs come from taking, which no player should learn to aim for.
  const counts = Array.from({ length: item === "pair" ? 1 : MAX_COUNT }, (_, index): Candidate => ({
    fact: { kind: "has", seat, item, count: index + 1 },
    worth,
  }));
  // Which other card is left over after several rounds is a matter of chance.
  const faceUpHolding: Candidate = { fact: { kind: "holds", seat, cards: [trumpCard] }, worth: 1 };
  return item === "trump" ? [faceUpHolding, ...counts] : counts;
}

/** Whether `card` is one of two like cards that the moves play, and so is not why `better` gains in `idea`. */
function isMereSwap(card: KozelGameCard, idea: Idea, { hand }: View, better: Move, rival: Move): boolean {
  const [betterCard, rivalCard] = [better, rival].map((move) => hand.find((other) => other === move));
  if (!betterCard || !rivalCard || betterCard.isTrump() !== rivalCard.isTrump()) return false;
  if (idea === "pairs" || (card !== better && card !== rival)) return false;
  // Each move sheds one card, and only the lower of them leaves the stronger hand.
  return idea === "shedding" || betterCard.compareRank(rivalCard) >= 0;
}

/** If `fact` is that the computer holds some cards, returns whether it is known to hold them all now. */
export function classifyComputerHolding(fact: Fact, view: View): "kept" | "collected" | undefined {
  if (fact.kind !== "holds" || fact.seat === view.seat) return undefined;
  return fact.cards.every((card) => view.opponentKnown.includes(card)) ? "kept" : "collected";
}

/** Returns the fact that shows `contribution` best, in favour of `better`, if any differs enough. */
export function findCountedReason(
  view: View,
  { idea, side }: Contribution,
  better: SampledMove,
  rival: SampledMove,
): CountedReason | undefined {
  const { horizon } = better;
  const codec = CardCodec.forTrump(view.trumpCard);
  const visibleCards = [...view.hand, ...view.table, ...view.opponentKnown];
  const cards = visibleCards.filter((card) => !isMereSwap(card, idea, view, better.move, rival.move));
  const ownSeat = view.seat;
  const seats =
    idea === "the face-up trump"
      ? [ownSeat, getOtherSeat(ownSeat)]
      : [side === "own" ? ownSeat : getOtherSeat(ownSeat)];
  const candidates = seats.flatMap((seat) =>
    horizon === "round"
      ? listRoundCandidates(idea, seat, cards, seat === ownSeat)
      : listBankCandidates(idea, seat, view.trumpCard),
  );
  const ranked = candidates.flatMap(({ fact, worth }) => {
    const [share, rivalShare] = [better, rival].map(({ rounds }) =>
      computeMean(rounds.map((round) => Number(isFactTrue(fact, round, codec)))),
    );
    const score = (fact.seat === ownSeat ? worth : -worth) * (share - rivalShare);
    // A card that a move plays and then takes back is not what the move keeps.
    const isTakenBack =
      fact.kind === "holds" &&
      fact.seat === ownSeat &&
      fact.cards.some((card) => card === (share > rivalShare ? better : rival).move);
    return !isTakenBack && score > 0 && Math.abs(share - rivalShare) >= MIN_SHARE_GAPS[horizon]
      ? { fact, share, rivalShare, score }
      : [];
  });
  if (ranked.length === 0) return undefined;
  const { fact, share, rivalShare } = ranked.reduce((a, b) => (b.score > a.score ? b : a));
  const reason: CountedReason = { kind: "counted", idea, fact, horizon, share, rivalShare };
  if (fact.kind !== "gets the face-up trump" || horizon === "bank") return reason;
  const { rounds } = share > rivalShare ? better : rival;
  return { ...reason, outcome: findUsualOutcome(rounds, fact.seat) };
}
