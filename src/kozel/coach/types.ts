// The coach's public data. A chance is an estimate of the user's win probability when following the hints
// against the expert. A rival is the move that an explanation compares the best move with.

import type { KozelGameCard } from "../rules/KozelGameCard";
import type { Cards, Move, Seat, VariationPly, View } from "../rules/types";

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

/** When a fact is measured: at the end of this round, or when the bank runs out. */
export type Horizon = "round" | "bank";

/** Something that is true, or not, of `seat` at a horizon. */
export type Fact = Readonly<
  { seat: Seat } & (
    | { kind: "holds"; cards: Cards }
    /** It holds at least `count` of `item`. A high card is plain, and a jack or higher. */
    | { kind: "has"; item: "trump" | "plain card" | "high card" | "pair"; count: number }
    /** It has got rid of at least `count` plain cards. */
    | { kind: "sheds"; count: number }
    | { kind: "takes" | "leads" | "spends a trump" | "spends a high card" | "gets the face-up trump" }
  )
>;

/** One way in which this round ends, and its frequency in trial deals. */
export interface RoundOutcome {
  readonly share: number;
  /** The seat that takes the table, or undefined if it is discarded. */
  readonly taker: Seat | undefined;
  readonly tableSize: number;
  /** By seat: the trumps that it gives up, and the cards that it draws. */
  readonly spentTrumpCounts: readonly number[];
  readonly drawCounts: readonly number[];
  /** The seat that draws the face-up trump now, or as the next leader with one card in the bank. */
  readonly trumpRecipient: Seat | undefined;
  readonly bankSize: number;
}

/** A fact whose frequency in trial deals is `share` after one move, and `rivalShare` after the other. */
export interface CountedReason {
  readonly kind: "counted";
  readonly idea: Idea;
  readonly fact: Fact;
  readonly horizon: Horizon;
  readonly share: number;
  readonly rivalShare: number;
  /** For the face-up trump: the most frequent draws that make the fact as the move needs it. */
  readonly outcome?: RoundOutcome;
}

/** A fact about particular cards. API.md defines each kind. */
export interface CardReason {
  readonly kind:
    | "could add"
    | "may add"
    | "could beat"
    | "may beat"
    | "only trumps beat"
    | "few beat"
    | "has follow-up"
    | "needs follow-up"
    | "unbeatable"
    | "can follow"
    | "forces out"
    | "needed"
    | "discards"
    | "lets shed"
    | "sheds"
    | "wins the lead"
    | "runs out"
    | "beats out";
  readonly cards: Cards;
}

/** A fact in favour of one move, compared with a rival move. */
export type Reason = CountedReason | CardReason;

/** Why the best move is ahead of `rival`, if neither is proved. */
export interface Comparison {
  /** An unclear gap is 5 points or more, but may be noise. */
  readonly kind: "better" | "as good" | "unclear";
  readonly rival: Move;
  /** A third move that is about as good as the best. */
  readonly equal?: Move;
  /** The cause of the gap, unless no idea accounts for it. */
  readonly idea?: Idea;
  /** The cause in this position's cards, and then how it comes about. */
  readonly reasons: readonly Reason[];
  /** What the best move costs, if that matters. */
  readonly rivalReasons: readonly Reason[];
  /** The card to add if the best move is a lead and is beaten. */
  readonly plan?: KozelGameCard;
  /** If `reasons` do not show how the gap arises: the most frequent end of this round after the best move, and after the rival. */
  readonly outcomes?: readonly [RoundOutcome, RoundOutcome];
}

export type Explanation = Readonly<
  | { kind: "only move" }
  | Comparison
  /** The best move wins by force. The rival is proved to win too, or is unproved. */
  | { kind: "also wins" | "unproved"; rival: Move; reasons: readonly CardReason[] }
  /** `line` is the computer's win after the rival, starting with the computer's move. */
  | { kind: "refuted"; rival: Move; line: readonly VariationPly[]; reasons: readonly CardReason[] }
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
  /** The move that the caller asked about. Unless it is the best, it is the rival in `why`. */
  readonly asked?: MoveEvaluation;
}

export interface MoveAnnotation {
  readonly view: View;
  /** The index of the move in the record's `moves`. */
  readonly moveIndex: number;
  /** In percentage points: the gap between the printed chances of `best` and `played`. */
  readonly lostPoints: number;
  /** The cause of any lost points. It is "other" if no idea accounts for them. */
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
  /** The three of those that cost most, in the order played. */
  readonly lessons: readonly ExplainedMove[];
  /** One for each round in which the user has moved. */
  readonly rounds: readonly RoundSummary[];
  /** The rounds in which the computer's move turned its forced win into a forced loss. */
  readonly missedWinRounds: readonly number[];
  /** The round of the user's costliest move, if any move lost a point. */
  readonly costliestRound: number | undefined;
}

/** Receives the fraction of a review that is done. */
export type Progress = (fraction: number) => void;
