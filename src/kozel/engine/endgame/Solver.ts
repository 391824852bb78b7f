// The endgame solver: fail-soft null-window negamax with a transposition table and mate-distance pruning.
// A window at zero proves the result, and further windows shorten the win, as in MTD(f).

import { type CardSet, NO_CARD } from "../../rules/CardSet";
import { BEATER_MASKS, getOtherSeat, type MoveId, Position } from "../../rules/Position";
import { selectSimpleMove } from "../../rules/simplePolicy";
import type { Seat } from "../../rules/types";
import { PROOF_BUDGETS } from "../searchParams";
import { TranspositionTable } from "./TranspositionTable";

/**
 * A proved result for the seat to move: MATE - n if it wins within n plies, n - MATE if it loses within
 * n plies, and UNKNOWN if the node budget was exhausted.
 */
export type MateScore = number;

type Proof = { readonly move: MoveId; readonly score: MateScore };

export const MATE = 1000;
export const UNKNOWN: MateScore = 0;

/** Whether the leader wins by leading from the lowest card up: only one card, led last, can be beaten. */
function hasUnstoppableHand(leaderHand: CardSet, defenderHand: CardSet): boolean {
  let beatableCount = 0;
  for (const leads = leaderHand.copy(); beatableCount < 2 && !leads.isEmpty();) {
    if (defenderHand.countIntersection(BEATER_MASKS[leads.popLowest()]) > 0) beatableCount++;
  }
  return beatableCount < 2;
}

/** Returns the legal moves, or for `simpleSeat` only the move of the simple policy. */
export function generateSearchMoves(position: Position, simpleSeat: Seat | undefined): CardSet {
  const moves = position.generateMoves();
  if (position.currentSeat !== simpleSeat) return moves;
  moves.clear();
  moves.add(selectSimpleMove(position));
  return moves;
}

/** Solves perfect-information positions. The table persists, so each search speeds up the next. */
export class Solver {
  nodeCount: number = 0;
  private nodeLimit: number = 0;
  /** The move that produced the last result of searchMoves. */
  private bestMove: MoveId = NO_CARD;
  private readonly positionStack: Position[] = [];
  private readonly table: TranspositionTable;

  /** Both seats play perfectly, except `simpleSeat`, which follows the simple policy. */
  constructor(
    tableIndexBits: number,
    private readonly simpleSeat?: Seat,
  ) {
    this.table = new TranspositionTable(tableIndexBits);
  }

  solve(position: Position, nodeBudget: number): MateScore {
    this.nodeLimit = this.nodeCount + nodeBudget;
    return this.search(position, 1, 0);
  }

  solveMove(position: Position, move: MoveId, nodeBudget: number): MateScore {
    this.nodeLimit = this.nodeCount + nodeBudget;
    return this.searchMove(position, move, 1, 0);
  }

  /**
   * Returns the plies from `root`, whose proved result is `score`, by `move` if that is known. The winner plays
   * the shortest win that `nodeBudget` finds, and the loser the longest defence against it.
   */
  findPrincipalVariation(root: Position, score: MateScore, nodeBudget: number, move = NO_CARD): MoveId[] {
    const variation: MoveId[] = [];
    const shorteningLimit = this.nodeCount + nodeBudget;
    const position = root.copy();
    let proof = move === NO_CARD ? this.recoverProof(position, score) : { move, score };
    while (proof !== undefined) {
      const best = this.tightenProof(position, proof, shorteningLimit);
      variation.push(best.move);
      position.applyMove(best.move);
      if (position.winner !== undefined) break;
      // The other seat has the opposite result, one ply nearer.
      proof = this.recoverProof(position, -best.score - Math.sign(best.score));
    }
    return variation;
  }

  /** Finds a move that achieves the proved `score`. The table makes this quick, unless it has lost entries. */
  private recoverProof(position: Position, score: MateScore): Proof | undefined {
    const hashMove = position.table.isEmpty() ? this.table.probe(position)?.bestMove : NO_CARD;
    this.nodeLimit = this.nodeCount + PROOF_BUDGETS.replacement;
    const result = this.searchMoves(position, score > 0 ? score : score + 1, 0, hashMove ?? NO_CARD);
    return result === UNKNOWN ? undefined : { move: this.bestMove, score: result };
  }

  /** Moves the null window towards a shorter game, until the score is exact or nodeCount is `nodeLimit`. */
  private tightenProof(position: Position, proof: Proof, nodeLimit: number): Proof {
    this.nodeLimit = nodeLimit;
    const { move, score } = proof;
    const result = this.searchMoves(position, score > 0 ? score + 1 : score, 0, move);
    const isShortestWin = score > 0 && result <= score;
    if (result === UNKNOWN || isShortestWin) return proof;
    const tighterProof = { move: this.bestMove, score: result };
    const isLongestDefence = result === score;
    return isLongestDefence ? tighterProof : this.tightenProof(position, tighterProof, nodeLimit);
  }

  /** Returns a lower bound of at least `beta`, an upper bound below `beta`, or UNKNOWN. */
  private search(position: Position, beta: number, ply: number): MateScore {
    if (++this.nodeCount > this.nodeLimit) return UNKNOWN;
    // Transpositions occur mostly between rounds, so only those positions are stored.
    if (!position.table.isEmpty()) return this.searchMoves(position, beta, ply, NO_CARD);

    const { leader, bankSize } = position;
    const leaderHand = position.hands[leader];
    const defenderHand = position.hands[getOtherSeat(leader)];
    // The winner needs one ply for each card, and the seats alternate.
    const maxScore = MATE - (2 * leaderHand.size - 1);
    if (maxScore < beta) return maxScore;
    if (bankSize === 0 && leader !== this.simpleSeat && hasUnstoppableHand(leaderHand, defenderHand))
      return maxScore;
    const entry = this.table.probe(position);
    const lowerBound = entry?.lowerBound ?? 2 * defenderHand.size - MATE;
    const upperBound = entry?.upperBound ?? maxScore;
    if (lowerBound >= beta) return lowerBound;
    if (upperBound < beta) return upperBound;

    const hashMove = entry?.bestMove ?? NO_CARD;
    const score = this.searchMoves(position, beta, ply, hashMove);
    if (score === UNKNOWN) return UNKNOWN;
    if (score >= beta) this.table.store(position, score, upperBound, this.bestMove);
    else this.table.store(position, lowerBound, score, hashMove);
    return score;
  }

  private searchMoves(position: Position, beta: number, ply: number, hashMove: MoveId): MateScore {
    const moves = generateSearchMoves(position, this.simpleSeat);
    if (hashMove !== NO_CARD) moves.remove(hashMove);
    let bestScore = -MATE;
    let bestMove = NO_CARD;
    // Ascending order searches a take last. Searching it earlier grows the hands, and so the tree.
    let move = hashMove === NO_CARD ? moves.popLowest() : hashMove;
    for (; move !== NO_CARD; move = moves.popLowest()) {
      const score = this.searchMove(position, move, beta, ply);
      if (score === UNKNOWN) return UNKNOWN;
      if (score > bestScore) {
        bestScore = score;
        bestMove = move;
      }
      if (score >= beta) break;
    }
    this.bestMove = bestMove;
    return bestScore;
  }

  private searchMove(position: Position, move: MoveId, beta: number, ply: number): MateScore {
    const child = (this.positionStack[ply] ??= new Position()).assign(position);
    child.applyMove(move);
    if (child.winner !== undefined) return child.winner === position.currentSeat ? MATE - 1 : 1 - MATE;
    // A result is one ply further from the parent than from the child, and the window shifts to match.
    const score = this.search(child, beta > 0 ? -beta : 2 - beta, ply + 1);
    return score > 0 ? 1 - score : score < 0 ? -1 - score : UNKNOWN;
  }
}
