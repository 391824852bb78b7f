// The root search. With hidden cards it is determinized Monte Carlo with successive elimination, and with
// perfect information it is an endgame search. Budgets are in nodes, so a seed repeats on any machine.

import { Random } from "../../util/Random";
import type { InformationState } from "../rules/InformationState";
import { getMoveStream } from "../rules/randomStreams";
import { EndgameRoot } from "./EndgameRoot";
import { generateCappedMoves, hasOpponentHoarded } from "./handSizeCap";
import { OpponentModel } from "./rollout/OpponentModel";
import { RolloutSampler } from "./rollout/RolloutSampler";
import { runSuccessiveElimination } from "./rollout/successiveElimination";
import type { RootMove } from "./RootMove";
import type { SearchParams } from "./searchParams";
import { evaluateMoves } from "./staticEvaluation";

/** The moves, best first, and with perfect information the search, whose proofs can be deepened. */
type SearchResult = { readonly rootMoves: readonly RootMove[]; readonly endgame?: EndgameRoot };

export function searchRoot(state: InformationState, seed: number, params: SearchParams): SearchResult {
  const { position, history } = state;
  const isCapped = params.isHandSizeCapped && !hasOpponentHoarded(state);
  const allowedMoves = isCapped ? generateCappedMoves(position) : position.generateMoves();
  const model = new OpponentModel(state, params.scriptedPrior);
  if (position.isPerfectInformation()) {
    const moves = evaluateMoves(position, position.generateMoves()).map(({ move }) => move);
    const endgame = new EndgameRoot(position, moves, params, model.simpleEndgameProbability);
    const allMoves = endgame.getRootMoves();
    const rootMoves = allMoves.filter(({ move, mateScore = 0 }) => allowedMoves.has(move) || mateScore > 0);
    // The cap does not force a proven loss.
    const isLost = rootMoves.every(({ mateScore = 0 }) => mateScore < 0);
    return { rootMoves: isLost ? allMoves : rootMoves, endgame };
  }
  const rolloutParams = position.bankSize <= params.lateBankSize ? params.late : params.early;
  const random = new Random(seed, getMoveStream(history.length));
  const sampler = new RolloutSampler(position, model, random, rolloutParams.roundCount, params.leafSearch);
  return { rootMoves: runSuccessiveElimination(sampler, [...allowedMoves], rolloutParams) };
}
