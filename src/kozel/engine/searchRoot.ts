// The root search. With hidden cards it is determinized Monte Carlo with successive elimination, and with
// perfect information it is an endgame search. Budgets are in nodes, so a seed repeats on any machine.

import { Random } from "../../util/Random";
import type { InformationState } from "../rules/InformationState";
import { getMoveStream } from "../rules/randomStreams";
import { EndgameRoot } from "./EndgameRoot";
import { generateCappedMoves } from "./network/handSizeCap";
import { OpponentModel } from "./rollout/OpponentModel";
import { RolloutSampler } from "./rollout/RolloutSampler";
import { runSuccessiveElimination } from "./rollout/successiveElimination";
import type { RootMove } from "./RootMove";
import { getPhase, type SearchParams } from "./searchParams";
import { evaluateMoves } from "./staticEvaluation";

/** The moves, best first, and with perfect information the search, whose proofs can be deepened. */
type SearchResult = { readonly rootMoves: readonly RootMove[]; readonly endgame?: EndgameRoot };

export function searchRoot(state: InformationState, seed: number, params: SearchParams): SearchResult {
  const { position, history } = state;
  const model = new OpponentModel(state, params);
  const isCapped = params.isHandSizeCapped && !model.hasHoarded;
  const allowedMoves = isCapped ? generateCappedMoves(position) : position.generateMoves();
  if (position.isPerfectInformation()) {
    const moves = evaluateMoves(position, position.generateMoves()).map(({ move }) => move);
    const endgame = new EndgameRoot(position, moves, params, model);
    const allMoves = endgame.getRootMoves();
    const rootMoves = allMoves.filter(({ move, mateScore = 0 }) => allowedMoves.has(move) || mateScore > 0);
    // The cap does not force a proved loss.
    const isLost = rootMoves.every(({ mateScore = 0 }) => mateScore < 0);
    return { rootMoves: isLost ? allMoves : rootMoves, endgame };
  }
  const phaseParams = params[getPhase(position.bankSize)];
  const sampler = new RolloutSampler(
    position,
    model,
    new Random(seed, getMoveStream(history.length)),
    phaseParams,
  );
  return { rootMoves: runSuccessiveElimination(sampler, [...allowedMoves], phaseParams) };
}
