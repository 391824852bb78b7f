// The reference for the coach's figures: playouts to the end of the game, with the greedy network in both seats.

import { type Move, Random, type View } from "../../src";
import { OpponentModel } from "../../src/kozel/engine/rollout/OpponentModel";
import { RolloutSampler } from "../../src/kozel/engine/rollout/RolloutSampler";
import { COACH_PARAMS } from "../../src/kozel/engine/searchParams";
import { CardCodec } from "../../src/kozel/rules/CardCodec";
import { reconstructState } from "../../src/kozel/rules/InformationState";
import { computeMean } from "../../src/util/statistics";

const PLAYOUT_COUNT = 1500;
/** Every ply is skipped, so a return is the result of the endgame. */
const PLAYOUT_PARAMS = { ...COACH_PARAMS.late, skippedPlyCount: Infinity };

/** Returns the percentage points that `move` loses against `bestMove`, in paired playouts. */
export function measurePlayoutLoss(view: View, bestMove: Move, move: Move): number {
  const state = reconstructState(view);
  const sampler = new RolloutSampler(
    state.position,
    new OpponentModel(state, COACH_PARAMS),
    new Random(99),
    PLAYOUT_PARAMS,
  );
  const [bestId, id] = [bestMove, move].map((each) => CardCodec.forTrump(view.trumpCard).encodeMove(each));
  const gaps = Array.from({ length: PLAYOUT_COUNT }, () => {
    const determinization = sampler.sampleDeterminization();
    return sampler.runRollout(determinization, bestId) - sampler.runRollout(determinization, id);
  });
  return 100 * computeMean(gaps);
}
