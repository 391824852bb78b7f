// Successive elimination, a best-arm algorithm: every surviving move gets paired rollouts, and a move is
// dropped once it is significantly behind. The static evaluation is a prior, weighted as a number of rollouts.
// It is for choosing a move: a dropped move keeps the gap that dropped it, which overstates the true one.

import { computeMean } from "../../../util/statistics";
import type { MoveId } from "../../rules/Position";
import type { RootMove } from "../RootMove";
import { ELIMINATION, type EliminationParams } from "../searchParams";
import type { RolloutSampler } from "./RolloutSampler";

interface Candidate {
  readonly move: MoveId;
  readonly staticEval: number;
  readonly returns: number[];
  /** The incumbent (best move so far) when this move was last compared, and the gap to it with its standard error. */
  incumbent?: Candidate;
  gap: number;
  standardError: number;
}

function computeScore({ staticEval, returns }: Candidate): number {
  const { priorWeight } = ELIMINATION;
  const total = returns.reduce((sum, result) => sum + result, priorWeight * staticEval);
  return total / (returns.length + priorWeight);
}

function compareWithIncumbent(candidate: Candidate, incumbent: Candidate, staticEvalError: number): void {
  const { priorWeight } = ELIMINATION;
  const gap = computeScore(incumbent) - computeScore(candidate);
  const residuals = incumbent.returns.map((result, index) => result - candidate.returns[index] - gap);
  const totalError = Math.hypot(priorWeight * staticEvalError, ...residuals);
  candidate.incumbent = candidate === incumbent ? undefined : incumbent;
  candidate.gap = gap;
  candidate.standardError = totalError / (residuals.length + priorWeight);
}

/** A dropped move is rated by its gap to the incumbent that dropped it, so it is never rated above that incumbent. */
function estimateValue({ staticEval, returns, incumbent, gap }: Candidate): number {
  if (incumbent) return Math.max(estimateValue(incumbent) - gap, 0);
  return returns.length > 0 ? computeMean(returns) : staticEval;
}

/** Returns `moves`, best first. */
export function runSuccessiveElimination(
  sampler: RolloutSampler,
  moves: MoveId[],
  params: EliminationParams,
): RootMove[] {
  const candidates = moves.map((move): Candidate => {
    return { move, staticEval: sampler.evaluateStatic(move), returns: [], gap: 0, standardError: 0 };
  });
  for (let survivors = candidates, rolloutCount = 0; ;) {
    const incumbent = survivors.reduce((a, b) => (computeScore(b) > computeScore(a) ? b : a));
    for (const candidate of survivors) compareWithIncumbent(candidate, incumbent, params.staticEvalError);
    survivors = survivors.filter(({ gap, standardError }) => gap <= ELIMINATION.z * standardError);
    const maxRollouts = survivors.length > 1 ? ELIMINATION.maxRollouts : params.minRollouts;
    if (rolloutCount >= maxRollouts || sampler.nodeCount >= params.nodeBudget) break;
    const checkpoint = Math.min(
      ELIMINATION.checkpointGrowth * rolloutCount + ELIMINATION.checkpointIncrement,
      maxRollouts,
    );
    for (; rolloutCount < checkpoint && sampler.nodeCount < params.nodeBudget; rolloutCount++) {
      const determinization = sampler.sampleDeterminization();
      for (const { move, returns } of survivors) returns.push(sampler.runRollout(determinization, move));
    }
  }
  return candidates
    .toSorted((a, b) => estimateValue(b) - estimateValue(a) || a.gap - b.gap)
    .map((candidate) => ({ move: candidate.move, winProbability: estimateValue(candidate) }));
}
