// The root search of a perfect-information position, which has nothing to sample. The solver proves what it
// can, by iterative deepening of the node budget, and selective search estimates the other moves.

import { END_ROUND, type MoveId, type Position } from "../rules/Position";
import { selectSimpleMove } from "../rules/simplePolicy";
import type { Seat } from "../rules/types";
import { SelectiveSearch } from "./endgame/SelectiveSearch";
import { type MateScore, Solver, UNKNOWN } from "./endgame/Solver";
import type { OpponentModel } from "./rollout/OpponentModel";
import type { RootMove } from "./RootMove";
import { OPPONENT_MODEL, PROOF_BUDGETS, type SearchParams, TABLE_INDEX_BITS } from "./searchParams";

export class EndgameRoot {
  readonly solver: Solver = new Solver(TABLE_INDEX_BITS.root);
  private readonly mateScores: MateScore[] = Array(END_ROUND + 1).fill(UNKNOWN);
  /** The shortest win found, or empty. */
  private variation: readonly MoveId[] = [];

  /** `moves` are in search order. */
  constructor(
    private readonly position: Position,
    private readonly moves: readonly MoveId[],
    private readonly params: SearchParams,
    private readonly model: Pick<OpponentModel, "isCappedGame" | "simpleEndgameProbability">,
  ) {
    this.proveMoves(moves, params.solverNodeBudget, params.provesAllMoves);
  }

  /** Spends up to `nodeBudget` on proving `move`, and as much again on finding a win if it loses. */
  deepenProof(move: MoveId, nodeBudget: number): void {
    this.proveMoves([move], nodeBudget, false);
    if (this.mateScores[move] < 0 && !this.variation.length) this.proveMoves(this.moves, nodeBudget, false);
  }

  /** Returns the moves, best first. In a lost position, the best one makes an error most likely. */
  getRootMoves(): RootMove[] {
    const isLost = this.moves.every((move) => this.mateScores[move] < 0);
    const compareMoves = (a: RootMove, b: RootMove): number =>
      (b.principalVariation?.length ?? 0) - (a.principalVariation?.length ?? 0) ||
      b.winProbability - a.winProbability ||
      (b.errorRate ?? 0) - (a.errorRate ?? 0) ||
      this.mateScores[b.move] - this.mateScores[a.move];
    return this.moves.map((move) => this.createRootMove(move, isLost)).sort(compareMoves);
  }

  /** Returns the plies after `move`, which must be proved to lose. */
  findRefutation(move: MoveId): MoveId[] {
    const child = this.position.withMove(move);
    const childScore = 1 - this.mateScores[move];
    return this.solver.findPrincipalVariation(child, childScore, this.params.shorteningNodeBudget);
  }

  private proveMoves(moves: readonly MoveId[], nodeBudget: number, provesAll: boolean): void {
    const { solver, position, mateScores, params } = this;
    const nodeLimit = solver.nodeCount + nodeBudget;
    const isUnproved = (move: MoveId): boolean => !mateScores[move] && solver.nodeCount < nodeLimit;
    for (let moveBudget = PROOF_BUDGETS.initial; moves.some(isUnproved); moveBudget *= PROOF_BUDGETS.growth) {
      for (const move of moves.values().filter(isUnproved)) {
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
    const { position, params, variation } = this;
    const { isCappedGame, simpleEndgameProbability: simpleProbability } = this.model;
    const mateScore = this.mateScores[move];
    const rootMove = { move, mateScore, winProbability: Number(mateScore > 0) };
    if (move === variation[0]) return { ...rootMove, principalVariation: variation };
    if (mateScore > 0 || (variation.length > 0 && !params.provesAllMoves)) return rootMove;
    const child = position.withMove(move);
    const estimateValue = (simpleSeat?: Seat): number =>
      new SelectiveSearch(params.rootSearch, isCappedGame, simpleSeat).searchWinProbability(
        child,
        position.currentSeat,
      );
    const strongValue = mateScore < 0 ? 0 : estimateValue();
    const simpleValue = simpleProbability > 0 ? estimateValue(child.currentSeat) : 0;
    const winProbability = strongValue + simpleProbability * (simpleValue - strongValue);
    return { ...rootMove, winProbability, ...(isLost && this.findLosingReplies(child)) };
  }

  /** Returns the replies that would lose for the opponent, and the probability that a person plays one. */
  private findLosingReplies(position: Position): Pick<RootMove, "losingReplies" | "errorRate"> {
    const replies = position.winner === undefined ? [...position.generateMoves()] : [];
    // Nobody overlooks a move that wins at once.
    if (replies.some((reply) => position.withMove(reply).winner === position.currentSeat)) return {};
    const losingReplies = replies.filter(
      (reply) => this.solver.solveMove(position, reply, PROOF_BUDGETS.reply) < 0,
    );
    if (losingReplies.length === 0) return {};
    const { simpleReplyProbability } = OPPONENT_MODEL;
    const simpleErrorRate = Number(losingReplies.includes(selectSimpleMove(position)));
    const randomErrorRate = losingReplies.length / replies.length;
    const errorRate =
      simpleReplyProbability * simpleErrorRate + (1 - simpleReplyProbability) * randomErrorRate;
    return { losingReplies, errorRate };
  }
}
