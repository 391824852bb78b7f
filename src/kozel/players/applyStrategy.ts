// Runs a strategy, which may be a caller's own, and holds it to the rules.

import { inspect } from "node:util";
import type { GameRecord } from "../rules/GameRecord";
import { isMove, type Strategy } from "../rules/types";

/** Returns the record after the move of `strategy` for the current seat, or throws if that move is illegal. */
export function applyStrategy(strategy: Strategy, record: GameRecord): GameRecord {
  const move = strategy(record.getView());
  const reason = isMove(move) ? record.findIllegalMoveReason(move) : 'a move is a Card, "take" or "done"';
  if (reason === undefined) return record.withMove(move);
  throw new Error(
    `the strategy returned the illegal move ${isMove(move) ? move : inspect(move)} (${reason})`,
  );
}
