// Reasons that are counted in paired playouts, at the end of this round and at the end of the bank.

import { computeMean, estimateMean } from "../../util/statistics";
import type { Playout } from "../engine/samplePlayouts";
import { createMask, END_ROUND, getOtherSeat } from "../rules/Position";
import { isWeakCard } from "./staticReasons";
import type { Outcome, Quantity, Reason } from "./types";

export type Measurements = Partial<Record<Outcome, boolean> & Record<Quantity, number>>;

/** The smallest difference worth reporting, as a frequency or in cards. It is negative where less is better. */
const MIN_GAPS: Record<Outcome | Quantity, number> = {
  "they take": 0.08,
  "you take": -0.08,
  "they spend a trump": 0.08,
  "you spend a trump": -0.08,
  "you shed several": 0.2,
  "they shed several": -0.2,
  "you draw the trump": 0.1,
  "you lead the endgame": 0.15,
  "your trumps": 0.15,
  "their trumps": -0.15,
  "your weak cards": -0.25,
  "your cards": -0.5,
};
/** In standard errors. It is above 2 because a dozen differences are tested. */
const SIGNIFICANCE_Z = 2.5;
const WEAK_CARDS = createMask(isWeakCard);

export function measurePlayout([start, roundEnd, bankEnd]: Playout): Measurements {
  const [seat, opponent] = [start.currentSeat, getOtherSeat(start.currentSeat)];
  const nextRound = roundEnd.withMove(END_ROUND);
  const isTaken = roundEnd.currentSeat !== roundEnd.leader;
  const shedCards = start.hands.map((hand, index) => hand.difference(nextRound.hands[index]));
  const roundMeasurements = {
    "they take": isTaken && roundEnd.currentSeat === opponent,
    "you take": isTaken && roundEnd.currentSeat === seat,
    "they spend a trump": shedCards[opponent].trumpCount > 0,
    "you spend a trump": shedCards[seat].trumpCount > 0,
    "you shed several": shedCards[seat].size > 1,
    "they shed several": shedCards[opponent].size > 1,
  };
  if (!bankEnd) return roundMeasurements;
  return {
    ...roundMeasurements,
    "you draw the trump": bankEnd.hands[seat].has(start.bank[0]),
    "you lead the endgame": bankEnd.leader === seat,
    "your trumps": bankEnd.hands[seat].trumpCount,
    "their trumps": bankEnd.hands[opponent].trumpCount,
    "your weak cards": bankEnd.hands[seat].countIntersection(WEAK_CARDS),
    "your cards": bankEnd.hands[seat].size,
  };
}

/** Returns the significant differences that favour `samples` over the paired `rivalSamples`, largest first. */
export function findSampledReasons(samples: Measurements[], rivalSamples: Measurements[]): Reason[] {
  const rankedReasons = (Object.keys(samples[0]) as (Outcome | Quantity)[]).flatMap((name) => {
    const [values, rivalValues] = [samples, rivalSamples].map((list) => list.map((row) => Number(row[name])));
    const gap = estimateMean(values.map((value, index) => value - rivalValues[index]));
    const weight = gap.mean / MIN_GAPS[name];
    if (weight < 1 || Math.abs(gap.mean) < SIGNIFICANCE_Z * gap.standardError) return [];
    const [mean, rivalMean] = [computeMean(values), computeMean(rivalValues)];
    const averaged: Reason = { kind: "averaged", quantity: name as Quantity, mean, rivalMean };
    const counted: Reason = { kind: "counted", outcome: name as Outcome, share: mean, rivalShare: rivalMean };
    return [{ reason: typeof samples[0][name] === "number" ? averaged : counted, weight }];
  });
  return rankedReasons.sort((a, b) => b.weight - a.weight).map(({ reason }) => reason);
}
