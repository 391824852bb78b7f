// The coach's public data. A chance is an estimate of the user's win probability when following the hints
// against the expert. A rival is the move that an explanation compares the best move with.

import type { KozelGameCard } from "../rules/KozelGameCard";
import type { Cards, Move, VariationPly, View } from "../rules/types";

export interface MoveEvaluation {
  readonly move: Move;
  /** From 0 to 1. */
  readonly chance: number;
  /** The result of perfect play, if it has been proved. */
  readonly proved?: "won" | "lost";
}

/** An event of this round, or of the end of the bank, whose frequency is counted in playouts. */
export type Outcome =
  | `${"you" | "they"} ${"take" | "spend a trump" | "shed several"}`
  | `you ${"draw the trump" | "lead the endgame"}`;

/** A number of cards at the end of the bank, averaged over playouts. A weak card is plain and below a jack. */
export type Quantity = "your trumps" | "their trumps" | "your weak cards" | "your cards";

/** A fact in favour of one move, compared with a rival move. */
export type Reason = Readonly<
  | { kind: "keeps" | "sheds" | "only trumps beat" | "no rank to add"; card: KozelGameCard }
  | { kind: "can follow" | "could beat" | "discards" | "keeps a set"; cards: Cards }
  | { kind: "could add" | "picks up trumps" | "makes a set" | "avoids taking"; cards: Cards }
  | { kind: "counted"; outcome: Outcome; share: number; rivalShare: number }
  | { kind: "averaged"; quantity: Quantity; mean: number; rivalMean: number }
>;

export type Explanation = Readonly<
  | { kind: "only move" }
  /** `reasons` favour the best move, and `rivalReasons` the rival. */
  | { kind: "as good"; rival: Move; reasons: readonly Reason[]; rivalReasons: readonly Reason[] }
  /** `equal` is a third move, about as good as the best. An unclear gap is 5 points or more, but may be noise. */
  | { kind: "better" | "unclear"; rival: Move; equal?: Move; reasons: readonly Reason[] }
  /** The best move wins by force. The rival is proved to win too, or is unproved. */
  | { kind: "also wins" | "unproved"; rival: Move }
  /** `line` is the computer's win after the rival, starting with the computer's move. */
  | { kind: "refuted"; rival: Move; line: readonly VariationPly[] }
  /** Every move loses. `slips` are the replies to the best move that would lose for the computer. */
  | { kind: "lost"; slips: readonly Move[]; line: readonly VariationPly[] }
>;

export interface Hint {
  readonly best: MoveEvaluation;
  /** Up to three alternatives, best first. */
  readonly others: readonly MoveEvaluation[];
  readonly why: Explanation;
  /** The principal variation of a forced win, with both players' moves, or empty. */
  readonly line: readonly Move[];
  /** The move that the caller asked about. Unless it is the best, it is the rival in `why`. */
  readonly asked?: MoveEvaluation;
}

export interface MoveAnnotation {
  readonly view: View;
  readonly played: MoveEvaluation;
  readonly best: MoveEvaluation;
  readonly grade: "sound" | "doubtful" | "mistake" | "unclear";
  /** Whether both hands were known, but the endgame was too large to prove. */
  readonly tooLarge: boolean;
}

/** In percentage points: the chance at the user's first move of this round and of the next, and what their moves lost. */
export type RoundSummary = Readonly<Record<"round" | "startPoints" | "endPoints" | "lostPoints", number>>;

export interface Review {
  /** One for each decision, in order. */
  readonly verdicts: readonly MoveAnnotation[];
  /** The three costliest doubtful moves and mistakes, in the order played. */
  readonly lessons: readonly (MoveAnnotation & Pick<Hint, "why" | "line">)[];
  /** One for each round in which the user has moved. */
  readonly rounds: readonly RoundSummary[];
  /** The rounds in which the computer's move turned its forced win into a forced loss. */
  readonly missedWinRounds: readonly number[];
  /** The round of the user's costliest move, if any move lost a point. */
  readonly costliestRound: number | undefined;
}

/** Receives the fraction of a review that is done. */
export type Progress = (fraction: number) => void;
