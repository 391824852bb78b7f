// How a round usually goes after a move: its most frequent end, and the user's plan.

import { findLargestGroup } from "../../util/statistics";
import type { SampledRound } from "../engine/RoundSampler";
import { CardCodec } from "../rules/CardCodec";
import type { KozelGameCard } from "../rules/KozelGameCard";
import { END_ROUND, getOtherSeat } from "../rules/Position";
import type { Move, Seat, View } from "../rules/types";
import { findTrumpRecipient } from "./ideaModel";
import type { RoundOutcome } from "./types";

/** The plan is the user's next move in at least this fraction of the rounds in which the lead is beaten. */
const MIN_PLAN_SHARE = 0.6;

export function findTaker({ start, beforeDraws }: SampledRound): Seat | undefined {
  return beforeDraws.leader === start.leader ? getOtherSeat(start.leader) : undefined;
}

function summarizeRound(round: SampledRound): Omit<RoundOutcome, "share"> {
  const { start, moves, beforeDraws, afterDraws } = round;
  return {
    taker: findTaker(round),
    tableSize: start.table.size + moves.length - 1,
    spentTrumpCounts: start.hands.map((hand, seat) => hand.difference(beforeDraws.hands[seat]).trumpCount),
    drawCounts: afterDraws.hands.map((hand, seat) => hand.size - beforeDraws.hands[seat].size),
    trumpRecipient: findTrumpRecipient(round),
    bankSize: afterDraws.bankSize,
  };
}

/** Returns the most frequent end of `rounds`, or of those in which `trumpRecipient` gets the face-up trump. */
export function findUsualOutcome(rounds: readonly SampledRound[], trumpRecipient?: Seat): RoundOutcome {
  const outcomes = rounds
    .map(summarizeRound)
    .filter((outcome) => trumpRecipient === undefined || outcome.trumpRecipient === trumpRecipient);
  const group = findLargestGroup(outcomes, (outcome) => JSON.stringify(outcome));
  return { ...group[0], share: group.length / rounds.length };
}

/** Returns the card that the user usually adds after the lead `move` is beaten, if its rank is sure to match. */
export function findPlan(view: View, move: Move, rounds: readonly SampledRound[]): KozelGameCard | undefined {
  if (!view.leading || typeof move === "string") return undefined;
  const nextMoves = rounds.flatMap(({ moves }) => moves[2] ?? []);
  const group = findLargestGroup(nextMoves, (id) => id);
  if (group.length === 0 || group[0] === END_ROUND || group.length < MIN_PLAN_SHARE * nextMoves.length)
    return undefined;
  const card = CardCodec.forTrump(view.trumpCard).decodeCard(group[0]);
  return [move, ...view.table].some(({ rank }) => rank === card.rank) ? card : undefined;
}
