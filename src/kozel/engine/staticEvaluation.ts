// The value network's ranking of moves, with no search.

import type { MoveId, Position } from "../rules/Position";
import { generateCappedMoves } from "./handSizeCap";
import { HeadGroup } from "./network/HeadGroup";
import { WEIGHTS } from "./network/loadWeights";
import { ValueNetwork } from "./network/ValueNetwork";

type MoveValue = { readonly move: MoveId; readonly value: number };

const network = new ValueNetwork(WEIGHTS, HeadGroup.StrongOpponent);

export function selectGreedyMove(position: Position): MoveId {
  return network.selectMove(position);
}

/** Returns `moves`, best first. By default they are the legal moves within the hand-size cap. */
export function evaluateMoves(position: Position, moves = generateCappedMoves(position)): MoveValue[] {
  const results = Array.from(moves, (move) => ({ move, value: network.evaluateMove(position, move) }));
  return results.sort((a, b) => b.value - a.value);
}
