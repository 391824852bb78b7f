import {
  expertPlayer,
  LEVELS,
  type MatchResult,
  playMatch,
  type Random,
  simplePlayer,
  type Strategy,
} from "../../src";
import { EXPERT_PARAMS } from "../../src/kozel/engine/searchParams";
import { searchRoot } from "../../src/kozel/engine/searchRoot";
import { createStrategy } from "../../src/kozel/rules/InformationState";
import { hasChoice } from "../../src/kozel/rules/types";
import { POLICIES } from "./scriptedPolicies";

/** Each purpose has its own deals. Training generates its own too. */
export const SEEDS = { tuning: 2, calibrationFit: 3, benchmark: 7, calibrationCheck: 9 };

export function drawSeeds(random: Random, count: number): number[] {
  return Array.from({ length: count }, () => random.nextInt(2 ** 32));
}

/** Follows the simple policy until the bank has 4 cards, and then plays as the expert, to mislead an opponent model. */
function createLateExpertPlayer(): Strategy {
  const expert = expertPlayer(1);
  return (view) => (view.bankSize > 4 ? simplePlayer(view) : expert(view));
}

/** Takes every lead while the bank has over `bankSize` cards, and otherwise plays the expert's search with no cap. */
function createHoardingPlayer(bankSize: number): Strategy {
  const params = { ...EXPERT_PARAMS, isHandSizeCapped: false, uncappedHandSize: 0 };
  const search = createStrategy((state) => searchRoot(state, 2, params).rootMoves[0].move);
  return (view) => (!view.leading && view.bankSize > bankSize ? "take" : search(view));
}

const SEARCHING_PLAYERS: Record<string, () => Strategy> = {
  "late expert": createLateExpertPlayer,
  "no cap": () => createHoardingPlayer(Infinity),
  "takes all to bank 12": () => createHoardingPlayer(12),
  "takes all to bank 6": () => createHoardingPlayer(6),
  "takes all to bank 4": () => createHoardingPlayer(4),
};

/** `name` is a level, or a key of POLICIES or SEARCHING_PLAYERS. */
export function createOpponent(name: string, random: Random): Strategy {
  if (name in SEARCHING_PLAYERS) return SEARCHING_PLAYERS[name]();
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
