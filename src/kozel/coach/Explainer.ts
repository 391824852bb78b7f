import { LOWEST_TRUMP } from "../rules/CardSet";
import { END_ROUND } from "../rules/Position";
import { selectSimpleMove } from "../rules/simplePolicy";
import type { Move, View } from "../rules/types";
import { selectIdeas } from "./ideaModel";
import { MIN_SERIOUS_GAP } from "./points";
import type { PositionAnalysis } from "./PositionAnalysis";
import { type Finding, findReason } from "./reasons/finders";
import { type Evidence, MovePair, type Variation } from "./reasons/MovePair";
import type { Explanation, Hint, Reason } from "./types";

/** Returns the sentence of a finding. The coach itself has no text. */
export type DescribeFinding = (finding: Finding, best: Move, alternative: Move, view: View) => string;

const MAX_OTHER_MOVES = 3;

function getFirstRound(variation: Variation): Variation {
  const endIndex = variation.findIndex((move) => typeof move === "string");
  return endIndex < 0 ? variation : variation.slice(0, endIndex + 1);
}

/** Explains the figures of an analysis. It never changes them, or the choice of move. */
export class Explainer {
  private readonly bestMove: Move;

  constructor(
    private readonly analysis: PositionAnalysis,
    private readonly describeFinding: DescribeFinding,
  ) {
    this.bestMove = analysis.refine().getMoves()[0];
  }

  /** Without `askedMove`, the explanation compares the best move with the one that a learner would play. */
  buildHint(askedMove?: Move): Hint {
    const { analysis, bestMove } = this;
    const asked = askedMove && analysis.evaluateMove(askedMove);
    const alternative = asked && asked.move !== bestMove ? asked.move : this.selectAlternative();
    // The alternative is always shown, as the explanation mentions it.
    const shownMoves = [...new Set([alternative ?? [], analysis.getMoves().slice(1)].flat())].slice(
      0,
      MAX_OTHER_MOVES,
    );
    return {
      best: analysis.evaluateBestMove(),
      others: shownMoves.map((move) => analysis.evaluateMove(move)).sort((a, b) => b.chance - a.chance),
      why: alternative === undefined ? { kind: "only move" } : this.explainMove(alternative),
      line: analysis.decodeMoves(analysis.getWinningVariation()),
      asked,
    };
  }

  /** Compares the best move with `alternative`, which is another of the analysis's moves. */
  explainMove(alternative: Move): Explanation {
    const { analysis, bestMove } = this;
    const best = analysis.evaluateBestMove();
    const { proved } = analysis.evaluateMove(alternative);
    if (best.proved === "lost")
      return {
        kind: "lost",
        slips: analysis.getLosingReplies(),
        line: analysis.decodeReplies(analysis.findRefutation(bestMove)),
      };
    if (proved === "lost") {
      const refutation = analysis.findRefutation(alternative);
      const reason = this.createReason(alternative, analysis.decodeMoves(refutation));
      return { kind: "refuted", rival: alternative, line: analysis.decodeReplies(refutation), reason };
    }
    const kind = best.proved ? (proved ? "also wins" : "unproved") : analysis.compareWithBest(alternative);
    const needsReason = kind !== "as good" && kind !== "unclear";
    return { kind, rival: alternative, reason: needsReason ? this.createReason(alternative) : undefined };
  }

  /** Returns the other move that a learner would most likely play, or a worse end of the round if that is as good. */
  private selectAlternative(): Move | undefined {
    const { analysis } = this;
    const { position } = analysis.state;
    // The order is the simple policy's move, plain cards from the lowest, the end of the round, and trumps.
    const getOrder = (move: Move): number => {
      const id = analysis.codec.encodeMove(move);
      return id === selectSimpleMove(position) ? -1 : id === END_ROUND ? LOWEST_TRUMP - 0.5 : id;
    };
    const moves = analysis
      .getMoves()
      .slice(1)
      .sort((a, b) => getOrder(a) - getOrder(b));
    // A refutation shows more than a second way to win.
    const refutedMove = moves.find(
      (move) => position.isPerfectInformation() && analysis.evaluateMove(move).proved === "lost",
    );
    const candidates = moves.filter((move, index) => index === 0 || typeof move === "string");
    return (
      refutedMove ?? candidates.find((move) => analysis.computeLoss(move) >= MIN_SERIOUS_GAP) ?? moves.at(0)
    );
  }

  private createReason(alternative: Move, refutation?: Variation): Reason | undefined {
    const { analysis, bestMove } = this;
    const evidence = this.collectEvidence(alternative, refutation);
    const finding = findReason(new MovePair(analysis.view, bestMove, alternative, evidence));
    if (finding === undefined) return undefined;
    const text = this.describeFinding(finding, bestMove, alternative, analysis.view);
    return { idea: finding.idea, cards: finding.cards, text };
  }

  /** An endgame has no sampled rounds, so only a win and a `refutation` of the alternative can confirm a difference. */
  private collectEvidence(alternative: Move, refutation?: Variation): Evidence {
    const { analysis } = this;
    const principalVariation = analysis.decodeMoves(analysis.getWinningVariation());
    if (refutation && principalVariation.length > 0) {
      const [bestRounds, alternativeRounds] = [principalVariation, refutation].map((moves) => [
        getFirstRound(moves),
      ]);
      return { bestRounds, alternativeRounds, ideas: ["the endgame"], principalVariation };
    }
    const samples = [this.bestMove, alternative].map((move) => analysis.sampleRounds(move));
    const [bestRounds, alternativeRounds] = samples.map((rounds) =>
      rounds.map(({ moves }) => analysis.decodeMoves(moves)),
    );
    const ideas = bestRounds.length > 0 ? selectIdeas(samples[0], samples[1]) : [];
    return { bestRounds, alternativeRounds, ideas, principalVariation };
  }
}
