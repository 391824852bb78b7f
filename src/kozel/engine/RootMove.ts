// The result type of the root search.

import type { MoveId } from "../rules/Position";
import type { MateScore } from "./endgame/Solver";

/** The result of the root search for one move. The expert and the coach both read it. */
export interface RootMove {
  readonly move: MoveId;
  readonly winProbability: number;
  /** Positive for a proved win and negative for a proved loss. */
  readonly mateScore?: MateScore;
  /** For the best move, if it is a proved win: the plies from `move` on. */
  readonly principalVariation?: readonly MoveId[];
  /** If every move loses: the opponent's replies that would lose, and the probability that it plays one. */
  readonly losingReplies?: readonly MoveId[];
  readonly errorRate?: number;
}
