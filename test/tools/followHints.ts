import { expertPlayer, playGame, type Strategy, USER } from "../../src";
import type { Estimator } from "../../src/kozel/coach/calibration";
import { searchRoot } from "../../src/kozel/engine/searchRoot";
import { COACH_PARAMS } from "../../src/kozel/engine/searchParams";
import { CardCodec } from "../../src/kozel/rules/CardCodec";
import { reconstructState } from "../../src/kozel/rules/InformationState";

export interface FollowedGame {
  /** The uncalibrated estimate of each unproved hint. */
  readonly estimates: { winProbability: number; estimator: Estimator }[];
  readonly hasWon: boolean;
}

/** Plays the deal of `seed` against the expert by following every hint, without the cost of its explanation. */
export function followHints(seed: number): FollowedGame {
  const estimates: FollowedGame["estimates"] = [];
  const follower: Strategy = (view) => {
    const state = reconstructState(view);
    const { rootMoves, endgame } = searchRoot(state, seed, COACH_PARAMS);
    const [{ move, winProbability, mateScore }] = rootMoves;
    if (!mateScore) estimates.push({ winProbability, estimator: endgame ? "endgame" : "rollouts" });
    return CardCodec.forTrump(view.trumpCard).decodeMove(move, state.position);
  };
  return { estimates, hasWon: playGame(follower, expertPlayer(seed), seed).winner === USER };
}
