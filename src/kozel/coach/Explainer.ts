import { samplePlayouts } from "../engine/samplePlayouts";
import { LOWEST_TRUMP } from "../rules/CardSet";
import { END_ROUND } from "../rules/Position";
import { selectSimpleMove } from "../rules/simplePolicy";
import type { Move } from "../rules/types";
import type { PositionAnalysis } from "./PositionAnalysis";
import { findSampledReasons, type Measurements, measurePlayout } from "./sampledReasons";
import { findStaticReasons } from "./staticReasons";
import type { Explanation, Hint, Reason } from "./types";

const MAX_ALTERNATIVES = 3;
const MAX_REASONS = 2;

function getReasonKey(reason: Reason): string {
  return "outcome" in reason ? reason.outcome : "quantity" in reason ? reason.quantity : reason.kind;
}

/** Explains the figures of an analysis. It never changes them, or the choice of move. */
export class Explainer {
  private readonly bestMove: Move;
  private readonly samples: Map<number, Measurements[]> = new Map();

  constructor(private readonly analysis: PositionAnalysis) {
    this.bestMove = analysis.getMoves()[0];
  }

  /** Without `askedMove`, the explanation compares the best move with the one that a learner would play. */
  buildHint(askedMove?: Move): Hint {
    const { analysis, bestMove } = this;
    const asked = askedMove && analysis.evaluateMove(askedMove);
    const why = asked && asked.move !== bestMove ? this.explainRival(asked.move) : this.explainBestMove();
    const alternatives = analysis.getMoves().slice(1);
    const mentionedMoves = alternatives.filter((move) => Object.values(why).includes(move));
    const shownMoves = [...new Set([...mentionedMoves, ...alternatives])].slice(0, MAX_ALTERNATIVES);
    shownMoves.sort((a, b) => alternatives.indexOf(a) - alternatives.indexOf(b));
    const others = shownMoves.map((move) => analysis.evaluateMove(move));
    return { best: analysis.evaluateBestMove(), others, why, line: analysis.getWinningLine(), asked };
  }

  /** Compares the best move with `rival`. No static reason against `rival` applies to any of `approved`. */
  explainRival(rival: Move, approved: readonly Move[] = []): Explanation {
    const { analysis, bestMove } = this;
    const [best, { proved }] = [analysis.evaluateBestMove(), analysis.evaluateMove(rival)];
    if (best.proved === "lost")
      return { kind: "lost", slips: analysis.getLosingReplies(), line: analysis.findRefutation(bestMove) };
    if (proved === "lost") return { kind: "refuted", rival, line: analysis.findRefutation(rival) };
    if (best.proved) return { kind: proved ? "also wins" : "unproved", rival };
    const comparison = analysis.compareWithBest(rival);
    if (comparison !== "equal") {
      const reasons = this.findReasons(bestMove, rival, approved).slice(0, MAX_REASONS);
      return { kind: comparison === "worse" ? "better" : "unclear", rival, reasons };
    }
    const reasons = this.findReasons(bestMove, rival).slice(0, 1);
    return { kind: "as good", rival, reasons, rivalReasons: this.findReasons(rival, bestMove).slice(0, 1) };
  }

  private explainBestMove(): Explanation {
    const { analysis, bestMove } = this;
    const alternatives = analysis.getMoves().slice(1);
    if (alternatives.length === 0) return { kind: "only move" };
    const isEqual = (move: Move): boolean => analysis.compareWithBest(move) === "equal";
    const approved = alternatives.slice(0, MAX_ALTERNATIVES).filter(isEqual);
    alternatives.sort((a, b) => this.getLearnerRank(a) - this.getLearnerRank(b));
    const worseMove = alternatives.find((move) => analysis.compareWithBest(move) === "worse");
    // A refutation shows more than a second way to win.
    const rival = (analysis.evaluateBestMove().proved && worseMove) || alternatives[0];
    const why = this.explainRival(rival, approved);
    if (why.kind !== "as good" || !worseMove) return why;
    if (analysis.computeLoss(rival) >= analysis.computeLoss(worseMove)) return why;
    // The trade-off comes first if the hint has a cost, or if a learner would not play the worse move anyway.
    if (why.reasons.length > 0 && (this.isCostly(bestMove) || this.isCostly(worseMove))) return why;
    const sharedKeys = this.findReasons(rival, worseMove).map(getReasonKey);
    const isShared = (reason: Reason): boolean => sharedKeys.includes(getReasonKey(reason));
    const reasons = this.findReasons(bestMove, worseMove, approved).filter(isShared).slice(0, MAX_REASONS);
    return reasons.length > 0 ? { kind: "better", rival: worseMove, equal: rival, reasons } : why;
  }

  /** Whether `move` spends a trump or picks up cards. */
  private isCostly(move: Move): boolean {
    return typeof move === "string" ? move === "take" : move.suit === this.analysis.view.trumpCard.suit;
  }

  /** A learner's order: the simple policy's move, plain cards from the lowest, the end of the round, trumps. */
  private getLearnerRank(move: Move): number {
    const { codec, state } = this.analysis;
    const id = codec.encodeMove(move);
    return id === selectSimpleMove(state.position) ? -1 : id === END_ROUND ? LOWEST_TRUMP - 0.5 : id;
  }

  /** Interleaves static and sampled reasons, as the first of each says more than the second of either. */
  private findReasons(better: Move, rival: Move, approved: readonly Move[] = []): Reason[] {
    const { view, state } = this.analysis;
    const approvedCards = approved.filter((move) => typeof move !== "string");
    const approvedKeys = approvedCards.map((card) => findStaticReasons(view, card, rival).map(getReasonKey));
    const holdsForAll = ({ kind }: Reason): boolean => approvedKeys.every((keys) => keys.includes(kind));
    const staticReasons = findStaticReasons(view, better, rival).filter(holdsForAll);
    if (state.position.isPerfectInformation()) return staticReasons;
    // A frequency says nothing new if the rival move itself determines it.
    const trivialKeys = typeof rival === "string" ? ["you take", "you shed several"] : [];
    if (typeof rival !== "string" && this.isCostly(rival)) trivialKeys.push("you spend a trump");
    const allReasons = findSampledReasons(this.getSamples(better), this.getSamples(rival));
    const sampledReasons = allReasons.filter((reason) => !trivialKeys.includes(getReasonKey(reason)));
    return staticReasons.toSpliced(1, 0, ...sampledReasons.splice(0, 1)).concat(sampledReasons);
  }

  private getSamples(move: Move): Measurements[] {
    const { state, seed, codec } = this.analysis;
    const id = codec.encodeMove(move);
    return this.samples.getOrInsertComputed(id, () => samplePlayouts(state, seed, id).map(measurePlayout));
  }
}
