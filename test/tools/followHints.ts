import { expertPlayer, playGame, Random, type Strategy, USER } from "../../src";
import type { Estimator } from "../../src/kozel/coach/calibration";
import { PositionAnalysis } from "../../src/kozel/coach/PositionAnalysis";
import { PERFECT_INFORMATION_BANK_SIZE } from "../../src/kozel/rules/Position";
import { createOpponent } from "./opponents";

export interface FollowedGame {
  /** The uncalibrated estimate of each unproved hint. */
  readonly estimates: { winProbability: number; estimator: Estimator }[];
  readonly hasWon: boolean;
}

/** Users whose games reach the large endgames that a hint cannot prove. */
const OPENING_USERS = ["simple", "casual", "10% random", "takes often"];

/** Follows the hints without computing their explanations. `openingStrategies`, by seat, play until both hands are known. */
function playFollowedGame(seed: number, openingStrategies: readonly Strategy[]): FollowedGame {
  const estimates: FollowedGame["estimates"] = [];
  const follower: Strategy = (view) => {
    const analysis = new PositionAnalysis(view, seed).refine();
    const { winProbability, mateScore } = analysis.bestRootMove;
    const estimator = analysis.state.position.isPerfectInformation() ? "endgame" : "rollouts";
    if (!mateScore) estimates.push({ winProbability, estimator });
    return analysis.getMoves()[0];
  };
  const [user, computer] = [follower, expertPlayer(seed)].map((strategy, seat): Strategy => {
    const openingStrategy = openingStrategies.at(seat) ?? strategy;
    return (view) => (view.bankSize > PERFECT_INFORMATION_BANK_SIZE ? openingStrategy : strategy)(view);
  });
  return { estimates, hasWon: playGame(user, computer, seed).winner === USER };
}

/** Plays the deal of `seed` against the expert by following every hint. */
export function followHints(seed: number): FollowedGame {
  return playFollowedGame(seed, []);
}

/** Follows the hints only from the start of the endgame. Few endgames are unproved, and this reaches them cheaply. */
export function followEndgameHints(seed: number): FollowedGame {
  const names = [OPENING_USERS[seed % OPENING_USERS.length], "strong"];
  return playFollowedGame(
    seed,
    names.map((name) => createOpponent(name, new Random(seed, 1))),
  );
}
