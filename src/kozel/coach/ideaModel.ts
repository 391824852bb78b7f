// A linear model of the gap between two moves, on their mean difference in named features when the round ends.
// It only chooses the words of an explanation. `npm run calibrate` refits ideaWeights.json.

import { computeSum } from "../../util/statistics";
import type { SampledRound } from "../engine/RoundSampler";
import { RANKS } from "../rules/Card";
import { type CardSet, LOWEST_TRUMP } from "../rules/CardSet";
import { CARDS, getOtherSeat, HAND_SIZE } from "../rules/Position";
import type { Seat } from "../rules/types";
import WEIGHTS from "./ideaWeights.json";
import { toLogOdds } from "./calibration";
import type { Idea } from "./types";

/** The slope of the logistic function at an even game. The model's unit is this many times the log-odds. */
export const POINTS_PER_LOG_ODDS = 25;
/**
 * Each stage has its own weights, for a range of bank sizes. With a small bank, the features are measured again
 * when it runs out, in case the end of the round does not account for a gap.
 */
export const STAGES = [
  { horizon: "round", minBankSize: 16, maxBankSize: 24 },
  { horizon: "round", minBankSize: 9, maxBankSize: 15 },
  { horizon: "round", minBankSize: 5, maxBankSize: 8 },
  { horizon: "round", minBankSize: 2, maxBankSize: 4 },
  { horizon: "bank", minBankSize: 5, maxBankSize: 8 },
  { horizon: "bank", minBankSize: 2, maxBankSize: 4 },
] as const;
/** The rankValue of a plain card that is neither high nor low. */
export const MIDDLE_RANK_VALUE = 10;
const LOWEST_RANK_VALUE = 6;
/** The fraction of a gap that the ideas in favour of the better move must reach, to be called its cause. */
const MIN_EXPLAINED_FRACTION = 0.5;

export type Side = "own" | "opponent";

/** A feature of the end of a round. More of it is always better for the user, so no weight is negative. */
export interface Term {
  readonly name: string;
  readonly idea: Idea;
  readonly side: Side;
  readonly measure: (round: SampledRound) => number;
}

function sumRanks(hand: CardSet, isTrump: boolean, origin: number): number {
  let sum = 0;
  for (const card of hand) if (card >= LOWEST_TRUMP === isTrump) sum += CARDS[card].rankValue - origin;
  return sum;
}

export function countPairs(hand: CardSet): number {
  return computeSum(RANKS.map((_, rankIndex) => Math.max(hand.countPlainOfRank(rankIndex) - 1, 0)));
}

/** Returns the seat that draws the face-up trump after `round`, or that is sure to after the next one. */
export function findTrumpRecipient({ start, afterDraws }: SampledRound): Seat | undefined {
  const { bankSize, hands, leader } = afterDraws;
  if (bankSize === 0) return hands[0].has(start.bank[0]) ? 0 : 1;
  // The next leader must play a card, and draws first.
  return bankSize === 1 && hands[leader].size === HAND_SIZE ? leader : undefined;
}

/** Returns 1 if the user gets the face-up trump, -1 if the opponent does, and 0 if that is open. */
function measureFaceUpTrump(round: SampledRound): number {
  const recipient = findTrumpRecipient(round);
  return recipient === undefined ? 0 : recipient === round.start.currentSeat ? 1 : -1;
}

/** Hands are measured before the draws, so a card's weight is its worth compared with a fresh draw. */
function createHandTerms(name: string, idea: Idea, measureHand: (hand: CardSet) => number): Term[] {
  return [
    {
      name,
      idea,
      side: "own",
      measure: ({ start, beforeDraws }) => measureHand(beforeDraws.hands[start.currentSeat]),
    },
    {
      name: `opponent ${name}`,
      idea,
      side: "opponent",
      measure: ({ start, beforeDraws }) => -measureHand(beforeDraws.hands[getOtherSeat(start.currentSeat)]),
    },
  ];
}

export const TERMS: readonly Term[] = [
  ...createHandTerms("trump", "trumps", (hand) => hand.trumpCount),
  ...createHandTerms("trump rank", "trumps", (hand) => sumRanks(hand, true, LOWEST_RANK_VALUE)),
  ...createHandTerms("plain card shed", "shedding", (hand) => hand.trumpCount - hand.size),
  ...createHandTerms("plain rank", "high cards", (hand) => sumRanks(hand, false, MIDDLE_RANK_VALUE)),
  ...createHandTerms("pair", "pairs", countPairs),
  {
    name: "lead",
    idea: "the lead",
    side: "own",
    measure: ({ start, beforeDraws }) => Number(beforeDraws.leader === start.currentSeat),
  },
  { name: "face-up trump", idea: "the face-up trump", side: "own", measure: measureFaceUpTrump },
  {
    name: "face-up trump rank",
    idea: "the face-up trump",
    side: "own",
    measure: (round) =>
      measureFaceUpTrump(round) * (CARDS[round.start.bank[0]].rankValue - LOWEST_RANK_VALUE),
  },
];

/** Returns the indices of the stages that apply to `bankSize`, nearest horizon first. */
export function listStageIndices(bankSize: number): number[] {
  return STAGES.flatMap(({ minBankSize, maxBankSize }, index) =>
    bankSize >= minBankSize && bankSize <= maxBankSize ? index : [],
  );
}

/** Returns the mean of each of TERMS. */
export function measureTerms(rounds: readonly SampledRound[]): number[] {
  return TERMS.map(({ measure }) => computeSum(rounds.map(measure)) / rounds.length);
}

/** An idea's part of a gap, and the side whose cards give most of that part. */
export type Contribution = { readonly idea: Idea; readonly points: number; readonly side: Side };

/** Splits the modelled gap between two results of measureTerms by idea, most in favour of `means` first. */
export function attributeGap(
  means: readonly number[],
  rivalMeans: readonly number[],
  stageIndex: number,
): Contribution[] {
  const weights: Record<string, number[]> = WEIGHTS;
  const parts = TERMS.map(({ name, idea, side }, index) => {
    return { idea, side, points: weights[name][stageIndex] * (means[index] - rivalMeans[index]) };
  });
  const contributions = [...Map.groupBy(parts, ({ idea }) => idea)].map(([idea, group]): Contribution => {
    const points = computeSum(group.map((part) => part.points));
    const ownPoints = computeSum(group.map((part) => (part.side === "own" ? part.points : 0)));
    return { idea, points, side: ownPoints / points >= 0.5 ? "own" : "opponent" };
  });
  return contributions.sort((a, b) => b.points - a.points);
}

/** Whether the model has the sign of the gap between two chances, and its favourable ideas have enough of its size. */
export function accountsForGap(
  contributions: readonly Contribution[],
  chance: number,
  rivalChance: number,
): boolean {
  const points = contributions.map((contribution) => contribution.points);
  const favourableLogOdds = computeSum(points.filter((value) => value > 0)) / POINTS_PER_LOG_ODDS;
  // The part is measured from the chance that is nearer 50%, as log-odds are noisy near 0 and 1.
  const origin = chance + rivalChance > 1 ? rivalChance : chance;
  const step = MIN_EXPLAINED_FRACTION * (chance + rivalChance - 2 * origin);
  return (
    computeSum(points) > 0 && favourableLogOdds >= Math.abs(toLogOdds(origin + step) - toLogOdds(origin))
  );
}
