// The root search. With hidden cards it is determinized Monte Carlo with successive elimination, and with
// perfect information it is an endgame search. Budgets are in nodes, so a seed repeats on any machine.

import { Random } from "../../util/Random";
import type { InformationState } from "../rules/InformationState";
import { EndgameRoot, type RootMove } from "./EndgameRoot";
import { generateCappedMoves } from "./network/handSizeCap";
import { OpponentModel, SIMPLE_ENDGAME_PROBABILITY } from "./rollout/OpponentModel";
import { RolloutSampler } from "./rollout/RolloutSampler";
import { runSuccessiveElimination } from "./rollout/successiveElimination";
import type { SearchParams } from "./searchParams";
import { evaluateMoves } from "./staticEvaluation";

/** The moves, best first, and with perfect information the search, whose proofs can be deepened. */
type SearchResult = { readonly rootMoves: readonly RootMove[]; readonly endgame?: EndgameRoot };

export function searchRoot(state: InformationState, seed: number, params: SearchParams): SearchResult {
  const { position, history } = state;
  const allowedMoves = params.isHandSizeCapped ? generateCappedMoves(position) : position.generateMoves();
  const model = new OpponentModel(state, params.simplePrior);
  if (position.isPerfectInformation()) {
    const moves = evaluateMoves(position, position.generateMoves()).map(({ move }) => move);
    const simpleProbability = model.simpleProbability * SIMPLE_ENDGAME_PROBABILITY;
    const endgame = new EndgameRoot(position, moves, params, simpleProbability);
    const allMoves = endgame.getRootMoves();
    const rootMoves = allMoves.filter(({ move, mateScore = 0 }) => allowedMoves.has(move) || mateScore > 0);
    // The cap does not force a proven loss.
    const isLost = rootMoves.every(({ mateScore = 0 }) => mateScore < 0);
    return { rootMoves: isLost ? allMoves : rootMoves, endgame };
  }
  const rolloutParams = position.bankSize <= params.lateBankSize ? params.late : params.early;
  // Each ply has its own stream, so that no search depends on the deal's shuffle or on another search.
  const random = new Random(seed, history.length + 1);
  const sampler = new RolloutSampler(position, model, random, rolloutParams.roundCount, params.leafSearch);
  return { rootMoves: runSuccessiveElimination(sampler, [...allowedMoves], rolloutParams) };
}
