// Perfect play in an endgame that is small enough to solve with no node budget.

import { CardSet } from "../rules/CardSet";
import type { MoveId, Position } from "../rules/Position";
import { Solver } from "./endgame/Solver";
import { PROOF_BUDGETS, TABLE_INDEX_BITS } from "./searchParams";

export function findWinningMoves(position: Position): CardSet {
  const solver = new Solver(TABLE_INDEX_BITS.smallEndgame);
  const moves = [...position.generateMoves()];
  return CardSet.from(moves.filter((move) => solver.solveMove(position, move, Infinity) > 0));
}

/** Returns the rest of the game, in which the winner wins quickly and the loser defends longest. */
export function findPerfectVariation(position: Position): MoveId[] {
  const solver = new Solver(TABLE_INDEX_BITS.smallEndgame);
  return solver.findPrincipalVariation(
    position,
    solver.solve(position, Infinity),
    PROOF_BUDGETS.smallEndgameShortening,
  );
}
