// The root search of a perfect-information position, which has nothing to sample. The solver proves what it
// can, by iterative deepening of the node budget, and selective search estimates the other moves.

import { END_ROUND, type MoveId, type Position } from "../rules/Position";
import type { Seat } from "../rules/types";
import { SelectiveSearch } from "./endgame/SelectiveSearch";
import { type MateScore, Solver, UNKNOWN } from "./endgame/Solver";
import type { RootMove } from "./RootMove";
import { PROOF_BUDGETS, type SearchParams, TABLE_INDEX_BITS } from "./searchParams";

export class EndgameRoot {
  readonly solver: Solver = new Solver(TABLE_INDEX_BITS.root);
  private readonly mateScores: MateScore[] = Array(END_ROUND + 1).fill(UNKNOWN);
  /** The shortest win found, or empty. */
  private variation: readonly MoveId[] = [];

  /** `moves` are in search order. `simpleProbability` is that of an opponent who follows the simple policy. */
  constructor(
    private readonly position: Position,
    private readonly moves: readonly MoveId[],
    private readonly params: SearchParams,
    private readonly simpleProbability: number,
  ) {
    this.proveMoves(moves, params.solverNodeBudget, params.provesAllMoves);
  }

  /** Spends up to `nodeBudget` on proving `move`, and as much again on finding a win if it loses. */
  deepenProof(move: MoveId, nodeBudget: number): void {
    this.proveMoves([move], nodeBudget, false);
    if (this.mateScores[move] < 0 && !this.variation.length) this.proveMoves(this.moves, nodeBudget, false);
  }

  /** Returns the moves, best first. In a lost position, the best one gives the opponent most ways to err. */
  getRootMoves(): RootMove[] {
    const isLost = this.moves.every((move) => this.mateScores[move] < 0);
    const compareMoves = (a: RootMove, b: RootMove): number =>
      (b.principalVariation?.length ?? 0) - (a.principalVariation?.length ?? 0) ||
      b.winProbability - a.winProbability ||
      (b.errorRate ?? 0) - (a.errorRate ?? 0) ||
      this.mateScores[b.move] - this.mateScores[a.move];
    return this.moves.map((move) => this.createRootMove(move, isLost)).sort(compareMoves);
  }

  /** Returns the plies after `move`, which must be proven to lose. */
  findRefutation(move: MoveId): MoveId[] {
    const [child, childScore] = [this.position.withMove(move), 1 - this.mateScores[move]];
    return this.solver.findPrincipalVariation(child, childScore, this.params.shorteningNodeBudget);
  }

  private proveMoves(moves: readonly MoveId[], nodeBudget: number, provesAll: boolean): void {
    const { solver, position, mateScores, params } = this;
    const nodeLimit = solver.nodeCount + nodeBudget;
    const isUnproven = (move: MoveId): boolean => !mateScores[move] && solver.nodeCount < nodeLimit;
    for (let moveBudget = PROOF_BUDGETS.initial; moves.some(isUnproven); moveBudget *= PROOF_BUDGETS.growth) {
      for (const move of moves.values().filter(isUnproven)) {
        const score = solver.solveMove(position, move, Math.min(moveBudget, nodeLimit - solver.nodeCount));
        mateScores[move] = score;
        if (score <= 0 || this.variation.length > 0) continue;
        this.variation = solver.findPrincipalVariation(position, score, params.shorteningNodeBudget, move);
        // The shortest win may start with another move, which wins at least as quickly.
        mateScores[this.variation[0]] = score;
        if (!provesAll) return;
      }
    }
  }

  private createRootMove(move: MoveId, isLost: boolean): RootMove {
    const { position, params, solver, simpleProbability, variation } = this;
    const mateScore = this.mateScores[move];
    const rootMove = { move, mateScore, winProbability: Number(mateScore > 0), standardError: 0 };
    if (move === variation[0]) return { ...rootMove, principalVariation: variation };
    if (mateScore > 0 || (variation.length > 0 && !params.provesAllMoves)) return rootMove;
    const child = position.withMove(move);
    const estimateValue = (simpleSeat?: Seat): number =>
      new SelectiveSearch(params.rootSearch, simpleSeat).searchWinProbability(child, position.currentSeat);
    const strongValue = mateScore < 0 ? 0 : estimateValue();
    const simpleValue = simpleProbability > 0 ? estimateValue(child.currentSeat) : 0;
    const winProbability = strongValue + simpleProbability * (simpleValue - strongValue);
    const replies = isLost && child.winner === undefined ? [...child.generateMoves()] : [];
    const losingReplies = replies.filter((reply) => solver.solveMove(child, reply, PROOF_BUDGETS.reply) < 0);
    const errorRate = losingReplies.length / (replies.length || 1);
    return { ...rootMove, winProbability, losingReplies, errorRate };
  }
}
