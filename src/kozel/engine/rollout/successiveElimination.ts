// Successive elimination, a best-arm algorithm: every surviving move gets paired rollouts, and a move is
// dropped once it is significantly behind. The static evaluation is a prior, weighted as a number of rollouts.

import { computeMean } from "../../../util/statistics";
import type { MoveId } from "../../rules/Position";
import { ELIMINATION } from "../searchParams";
import type { RolloutSampler } from "./RolloutSampler";

interface EliminationParams {
  /** In rollouts: the weight of the static evaluation. */
  readonly priorWeight: number;
  /** In win probability: the standard error of a gap between two static evaluations. */
  readonly staticEvalError: number;
  /** In standard errors: the gap at which a move is dropped. */
  readonly eliminationZ: number;
  /** In rollouts. The best move gets minRollouts even if no other move survives. */
  readonly minRollouts: number;
  readonly maxRollouts: number;
  /** In nodes. extraNodeBudget is added while a surviving move is unresolvedGap or more behind. */
  readonly nodeBudget: number;
  readonly extraNodeBudget: number;
}

interface Candidate {
  readonly move: MoveId;
  readonly staticEval: number;
  readonly returns: number[];
  /** The incumbent (best move so far) when this move was last compared, and the gap to it with its standard error. */
  incumbent?: Candidate;
  gap: number;
  standardError: number;
}

type RatedCandidate = Candidate & { readonly winProbability: number };

function computeScore({ staticEval, returns }: Candidate, { priorWeight }: EliminationParams): number {
  const total = returns.reduce((sum, result) => sum + result, priorWeight * staticEval);
  return total / (returns.length + priorWeight);
}

function compareWithIncumbent(candidate: Candidate, incumbent: Candidate, params: EliminationParams): void {
  const { priorWeight, staticEvalError } = params;
  const gap = computeScore(incumbent, params) - computeScore(candidate, params);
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

/** Returns `moves`, best first. A standard error is that of the gap to the incumbent. */
export function runSuccessiveElimination(
  sampler: RolloutSampler,
  moves: MoveId[],
  params: EliminationParams,
): RatedCandidate[] {
  const candidates = moves.map((move): Candidate => {
    return { move, staticEval: sampler.evaluateStatic(move), returns: [], gap: 0, standardError: 0 };
  });
  for (let survivors = candidates, rolloutCount = 0; ;) {
    const incumbent = survivors.reduce((a, b) => (computeScore(b, params) > computeScore(a, params) ? b : a));
    for (const candidate of survivors) compareWithIncumbent(candidate, incumbent, params);
    survivors = survivors.filter(({ gap, standardError }) => gap <= params.eliminationZ * standardError);
    const isUnresolved = survivors.some(({ gap }) => gap >= ELIMINATION.unresolvedGap);
    const nodeBudget = params.nodeBudget + (isUnresolved ? params.extraNodeBudget : 0);
    const maxRollouts = survivors.length > 1 ? params.maxRollouts : params.minRollouts;
    if (rolloutCount >= maxRollouts || sampler.nodeCount >= nodeBudget) break;
    const checkpoint = Math.min(
      ELIMINATION.checkpointGrowth * rolloutCount + ELIMINATION.checkpointIncrement,
      maxRollouts,
    );
    for (; rolloutCount < checkpoint && sampler.nodeCount < nodeBudget; rolloutCount++) {
      const results = sampler.runPairedRollouts(survivors.map(({ move }) => move));
      survivors.forEach(({ returns }, index) => returns.push(results[index]));
    }
  }
  const results = candidates.map((candidate) => ({ ...candidate, winProbability: estimateValue(candidate) }));
  return results.sort((a, b) => b.winProbability - a.winProbability || a.gap - b.gap);
}
