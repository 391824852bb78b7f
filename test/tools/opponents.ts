import {
  expertPlayer,
  LEVELS,
  type MatchResult,
  playMatch,
  type Random,
  simplePlayer,
  type Strategy,
} from "../../src";
import { createStrategy } from "../../src/kozel/rules/InformationState";
import { hasChoice } from "../../src/kozel/rules/types";
import { POLICIES } from "./scriptedPolicies";

/** Each purpose has its own deals. Training generates its own too. */
export const SEEDS = { tuning: 2, calibrationFit: 3, benchmark: 7, calibrationCheck: 9 };

/** Follows the simple policy until the bank has 4 cards, and then plays as the expert, to mislead an opponent model. */
function createLateExpertPlayer(): Strategy {
  const expert = expertPlayer(1);
  return (view) => (view.bankSize > 4 ? simplePlayer(view) : expert(view));
}

/** `name` is a level, a key of POLICIES or "late expert". */
export function createOpponent(name: string, random: Random): Strategy {
  if (name === "late expert") return createLateExpertPlayer();
  if (name === "casual" || name === "strong" || name === "expert")
    return LEVELS[name](random.nextInt(2 ** 32));
  return createStrategy(({ position }) => POLICIES[name](position, random));
}

/** Plays a match, and returns the milliseconds of each reply in which `first` had a choice. */
export function runTimedMatch(first: Strategy, second: Strategy, gameCount: number, seed: number) {
  const replyTimes: number[] = [];
  const timedStrategy: Strategy = (view) => {
    const startTime = performance.now();
    const move = first(view);
    if (hasChoice(view)) replyTimes.push(performance.now() - startTime);
    return move;
  };
  return { result: playMatch(timedStrategy, second, gameCount, seed), replyTimes };
}

export function formatMatchResult({ share, margin, games }: MatchResult): string {
  return `${(100 * share).toFixed(1)}% ±${(100 * margin).toFixed(1)} of ${games} games`;
}
