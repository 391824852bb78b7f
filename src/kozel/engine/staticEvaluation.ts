// The value network's ranking of moves, with no search.

import type { MoveId, Position } from "../rules/Position";
import { createNetwork } from "./network/createNetwork";
import { generateCappedMoves } from "./network/handSizeCap";
import { HeadGroup } from "./network/HeadGroup";

type MoveValue = { readonly move: MoveId; readonly value: number };

const network = createNetwork(true, HeadGroup.StrongOpponent);

/** Returns `moves`, best first. By default they are the legal moves within the hand-size cap. */
export function evaluateMoves(position: Position, moves = generateCappedMoves(position)): MoveValue[] {
  const results = Array.from(moves, (move) => ({ move, value: network.evaluateMove(position, move) }));
  return results.sort((a, b) => b.value - a.value);
}
