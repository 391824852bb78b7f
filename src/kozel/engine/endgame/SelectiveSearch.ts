// Selective negamax for perfect-information positions. The value network orders the moves and prunes every
// node whose static evaluation is near 0 or 1, and small endgames go to the solver. It proves nothing.

import type { MoveId, Position } from "../../rules/Position";
import type { Seat } from "../../rules/types";
import { createNetwork } from "../network/createNetwork";
import { HeadGroup } from "../network/HeadGroup";
import { type ValueNetwork } from "../network/ValueNetwork";
import {
  MAX_SOLVED_CARD_COUNT,
  SELECTIVE_SEARCH,
  type SelectiveParams,
  TABLE_INDEX_BITS,
} from "../searchParams";
import { generateSearchMoves, Solver } from "./Solver";

export class SelectiveSearch {
  private readonly network: ValueNetwork;
  private readonly solver: Solver;
  private evaluationLimit: number = 0;

  /** `isCapped` selects the weights, but every move is searched. As in Solver, `simpleSeat` follows the simple policy. */
  constructor(
    private readonly params: SelectiveParams,
    isCapped: boolean,
    private readonly simpleSeat?: Seat,
  ) {
    const headGroup = simpleSeat === undefined ? HeadGroup.StrongOpponent : HeadGroup.SimpleOpponent;
    this.network = createNetwork(isCapped, headGroup);
    this.solver = new Solver(TABLE_INDEX_BITS.smallEndgame, simpleSeat);
  }

  get nodeCount(): number {
    return this.network.evaluationCount * SELECTIVE_SEARCH.nodesPerEvaluation + this.solver.nodeCount;
  }

  searchWinProbability(position: Position, seat: Seat): number {
    this.evaluationLimit = this.network.evaluationCount + this.params.maxEvaluations;
    const winProbability = this.search(position, this.params.cutoffMargin);
    return position.currentSeat === seat ? winProbability : 1 - winProbability;
  }

  /** Returns the win probability of the current seat. */
  private search(position: Position, cutoffMargin: number): number {
    const { network } = this;
    if (position.winner !== undefined) return Number(position.winner === position.currentSeat);
    if (position.table.isEmpty() && position.isSmallEndgame(MAX_SOLVED_CARD_COUNT))
      return Number(this.solver.solve(position, Infinity) > 0);
    const moves = generateSearchMoves(position, this.simpleSeat);
    if (moves.size === 1) return 1 - this.search(position.withMove(moves.getLowest()), cutoffMargin);

    const candidates: { move: MoveId; staticEval: number }[] = [];
    while (!moves.isEmpty()) {
      const move = moves.popLowest();
      const staticEval = network.evaluateMove(position, move);
      if (staticEval > 1 - cutoffMargin) return staticEval;
      candidates.push({ move, staticEval });
    }
    let bestValue = 0;
    for (const { move, staticEval } of candidates.sort((a, b) => b.staticEval - a.staticEval)) {
      if (staticEval < cutoffMargin || network.evaluationCount > this.evaluationLimit)
        return Math.max(bestValue, staticEval);
      const value =
        1 - this.search(position.withMove(move), cutoffMargin + SELECTIVE_SEARCH.cutoffMarginPerPly);
      bestValue = Math.max(bestValue, value);
      // A probable win is a beta cutoff.
      if (bestValue > 0.5) break;
    }
    return bestValue;
  }
}
