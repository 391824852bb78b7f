// Perfect play in an endgame that is small enough to solve with no node budget.

import { CardSet } from "../rules/CardSet";
import type { MoveId, Position } from "../rules/Position";
import { Solver } from "./endgame/Solver";

const TABLE_INDEX_BITS = 14;
/** In nodes. */
const SHORTENING_NODE_BUDGET = 200_000;

export function findWinningMoves(position: Position): CardSet {
  const [solver, moves] = [new Solver(TABLE_INDEX_BITS), [...position.generateMoves()]];
  return CardSet.from(moves.filter((move) => solver.solveMove(position, move, Infinity) > 0));
}

/** Returns the rest of the game, in which the winner wins quickly and the loser defends longest. */
export function findPerfectVariation(position: Position): MoveId[] {
  const solver = new Solver(TABLE_INDEX_BITS);
  return solver.findPrincipalVariation(position, solver.solve(position, Infinity), SHORTENING_NODE_BUDGET);
}
