// The coach's public data. A chance is an estimate of the user's win probability when following the hints
// against the expert.

import type { Cards, Move, VariationPly, View } from "../rules/types";

export interface MoveEvaluation {
  readonly move: Move;
  /** From 0 to 1. */
  readonly chance: number;
  /** The result of perfect play, if it has been proved. */
  readonly proved?: "won" | "lost";
}

/** What a gap between two moves is put down to. GUIDE.md teaches each. */
export type Idea =
  "trumps" | "shedding" | "high cards" | "pairs" | "the lead" | "the face-up trump" | "the endgame";

/** One fact about `cards`, in favour of the best move, that the user can check on the table. */
export interface Reason {
  readonly idea: Idea;
  readonly cards: Cards;
  /** Its wording may change in any release. */
  readonly text: string;
}

/** The best move against `rival`, the alternative. `reason` is undefined if there is no simple one. */
export interface Comparison {
  /**
   * An unclear gap is 5 points or more, but may be noise. In the last two kinds the best move wins by force,
   * and the alternative is proved to win too, or is unproved.
   */
  readonly kind: "better" | "as good" | "unclear" | "also wins" | "unproved";
  readonly rival: Move;
  readonly reason: Reason | undefined;
}

export type Explanation = Readonly<
  | { kind: "only move" }
  | Comparison
  /** `line` is the computer's win after the alternative, starting with the computer's move. */
  | { kind: "refuted"; rival: Move; line: readonly VariationPly[]; reason: Reason | undefined }
  /** Every move loses. `slips` are the replies to the best move that would lose for the computer. */
  | { kind: "lost"; slips: readonly Move[]; line: readonly VariationPly[] }
>;

export interface Hint {
  readonly best: MoveEvaluation;
  /** Up to three other moves, best first. */
  readonly others: readonly MoveEvaluation[];
  readonly why: Explanation;
  /** The principal variation of a forced win, with both players' moves, or empty. */
  readonly line: readonly Move[];
  /** The move that the caller asked about. Unless it is the best, it is the alternative in `why`. */
  readonly asked?: MoveEvaluation;
}

export interface MoveAnnotation {
  readonly view: View;
  /** The index of the move in the record's `moves`. */
  readonly moveIndex: number;
  /** In percentage points: the gap between the printed chances of `best` and `played`. */
  readonly lostPoints: number;
  /** The cause of an error. It is "other" if there is no simple reason. */
  readonly idea?: Idea | "other";
  readonly played: MoveEvaluation;
  readonly best: MoveEvaluation;
  readonly grade: "sound" | "doubtful" | "mistake" | "unclear";
  /** Whether both hands were known, but the endgame was too large to prove. */
  readonly tooLarge: boolean;
}

export type ExplainedMove = MoveAnnotation & Pick<Hint, "why" | "line">;

/** In percentage points: the chance at the user's first move of this round and of the next, and what their moves lost. */
export type RoundSummary = Readonly<Record<"round" | "startPoints" | "endPoints" | "lostPoints", number>>;

export interface Review {
  /** One for each decision, in order. */
  readonly verdicts: readonly MoveAnnotation[];
  /** Every doubtful move and mistake, in the order played. */
  readonly errors: readonly ExplainedMove[];
  /** One for each round in which the user has moved. */
  readonly rounds: readonly RoundSummary[];
  /** The rounds in which the computer's move turned its forced win into a forced loss. */
  readonly missedWinRounds: readonly number[];
}

/** Receives the fraction of a review that is done. */
export type Progress = (fraction: number) => void;
