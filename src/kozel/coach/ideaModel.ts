// A linear model of the gap between two moves, on their mean difference in named features when the round ends.
// It only chooses the words of an explanation. `npm run calibrate` refits ideaWeights.json.

import { computeMean, computeSum, sumByKey } from "../../util/statistics";
import type { SampledRound } from "../engine/MoveEstimator";
import { RANKS } from "../rules/Card";
import { type CardSet, LOWEST_TRUMP } from "../rules/CardSet";
import { CARDS, getOtherSeat, HAND_SIZE } from "../rules/Position";
import WEIGHTS from "./ideaWeights.json";
import type { Idea } from "./types";

/** The slope of the logistic function at an even game. The model's unit is this many times the log-odds. */
export const POINTS_PER_LOG_ODDS = 25;
/** In cards: the smallest bank of each stage, which has its own weights. */
export const STAGE_BANK_SIZES = [16, 9, 5, 2];
/** The rankValue of a plain card that is neither high nor low. */
const MIDDLE_RANK_VALUE = 10;
const LOWEST_RANK_VALUE = 6;
/** An idea is a cause of a gap if its part is at least this many points, and this fraction of the largest part. */
const MIN_CAUSE_POINTS = 1;
const MIN_CAUSE_FRACTION = 0.4;

/** A feature of the end of a round. More of it is always better for the user, so no weight is negative. */
interface Term {
  readonly name: string;
  readonly idea: Idea;
  readonly measure: (round: SampledRound) => number;
}

function sumRanks(hand: CardSet, isTrump: boolean, origin: number): number {
  let sum = 0;
  for (const card of hand) if (card >= LOWEST_TRUMP === isTrump) sum += CARDS[card].rankValue - origin;
  return sum;
}

function countPairs(hand: CardSet): number {
  return computeSum(RANKS.map((_, rankIndex) => Math.max(hand.countPlainOfRank(rankIndex) - 1, 0)));
}

/** Returns 1 if the user draws the face-up trump now or is sure to next round, -1 for the opponent, and otherwise 0. */
function measureFaceUpTrump({ start, afterDraws }: SampledRound): number {
  const { bankSize, hands, leader } = afterDraws;
  if (bankSize === 0) return hands[start.currentSeat].has(start.bank[0]) ? 1 : -1;
  // The next leader must play a card, and draws first.
  if (bankSize === 1 && hands[leader].size === HAND_SIZE) return leader === start.currentSeat ? 1 : -1;
  return 0;
}

/** Hands are measured before the draws, so a card's weight is its value compared with a fresh draw. */
function createHandTerms(name: string, idea: Idea, measureHand: (hand: CardSet) => number): Term[] {
  return [
    {
      name,
      idea,
      measure: ({ start, beforeDraws }) => measureHand(beforeDraws.hands[start.currentSeat]),
    },
    {
      name: `opponent ${name}`,
      idea,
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
    measure: ({ start, beforeDraws }) => Number(beforeDraws.leader === start.currentSeat),
  },
  { name: "face-up trump", idea: "the face-up trump", measure: measureFaceUpTrump },
  {
    name: "face-up trump rank",
    idea: "the face-up trump",
    measure: (round) =>
      measureFaceUpTrump(round) * (CARDS[round.start.bank[0]].rankValue - LOWEST_RANK_VALUE),
  },
];

export function getStageIndex(bankSize: number): number {
  return STAGE_BANK_SIZES.findIndex((minBankSize) => bankSize >= minBankSize);
}

/** Returns how much more of each of TERMS `rounds` have than `alternativeRounds`, on average. */
export function measureDifferences(
  rounds: readonly SampledRound[],
  alternativeRounds: readonly SampledRound[],
): number[] {
  return TERMS.map(
    ({ measure }) => computeMean(rounds.map(measure)) - computeMean(alternativeRounds.map(measure)),
  );
}

/** Returns the ideas that cause the gap between two moves, largest first, or none if the model prefers the alternative. */
export function selectIdeas(
  rounds: readonly SampledRound[],
  alternativeRounds: readonly SampledRound[],
): Idea[] {
  const weights: Record<string, number[]> = WEIGHTS;
  const stageIndex = getStageIndex(rounds[0].start.bankSize);
  const differences = measureDifferences(rounds, alternativeRounds);
  const parts = Object.entries(
    sumByKey(TERMS.map(({ name, idea }, index) => [idea, weights[name][stageIndex] * differences[index]])),
  );
  if (computeSum(parts.map(([, points]) => points)) <= 0) return [];
  const minPoints = Math.max(MIN_CAUSE_POINTS, MIN_CAUSE_FRACTION * parts[0][1]);
  return parts.filter(([, points]) => points >= minPoints).map(([idea]) => idea as Idea);
}
