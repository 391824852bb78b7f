import { RoundSampler, type SampledRound } from "../engine/RoundSampler";
import { LOWEST_TRUMP } from "../rules/CardSet";
import { END_ROUND, type MoveId } from "../rules/Position";
import { selectSimpleMove } from "../rules/simplePolicy";
import type { Move, View } from "../rules/types";
import { findEndgameReasons, findFinishReasons } from "./endgameReasons";
import { accountsForGap, attributeGap, listStageIndices, measureTerms, STAGES } from "./ideaModel";
import { findMechanism } from "./mechanisms";
import { MIN_EXPLAINED_GAP, MIN_SERIOUS_GAP } from "./points";
import type { PositionAnalysis } from "./PositionAnalysis";
import { classifyComputerHolding, findCountedReason, type SampledMove } from "./sampledReasons";
import { listTacticalReasons } from "./tacticalReasons";
import type { CardReason, Comparison, CountedReason, Explanation, Hint, Horizon, Idea } from "./types";
import { findPlan, findUsualOutcome } from "./usualRound";

const MAX_OTHER_MOVES = 3;
/** The size of an opposite idea, as a fraction of the cause, from which it is mentioned as the cost. */
const MIN_COST_FRACTION = 0.3;
/** A cost is mentioned only if its frequency differs by this much between the moves. */
const MIN_COST_SHARE_GAP = 0.3;

const COMPARISON_KINDS = { equal: "as good", worse: "better", unclear: "unclear" } as const;

type Cause = Pick<Comparison, "idea" | "reasons" | "rivalReasons" | "plan" | "outcomes">;

/** Whether the move itself makes `reason` true, as it plays or keeps a card that the reason names. */
function isDirect({ fact, horizon }: CountedReason, better: Move, rival: Move): boolean {
  return (
    horizon === "round" &&
    fact.kind === "holds" &&
    fact.cards.some((card) => card === better || card === rival)
  );
}

/** A card that the computer keeps is no cost to mention, as it is only the other side of its failing to beat. */
function isClearCost({ fact, share, rivalShare }: CountedReason, view: View): boolean {
  return classifyComputerHolding(fact, view) !== "kept" && Math.abs(share - rivalShare) >= MIN_COST_SHARE_GAP;
}

/** Explains the figures of an analysis. It never changes them, or the choice of move. */
export class Explainer {
  private readonly bestMove: Move;
  private readonly sampledRounds: Map<string, SampledRound[]> = new Map();
  private sampler: RoundSampler | undefined;

  constructor(private readonly analysis: PositionAnalysis) {
    this.bestMove = analysis.getMoves()[0];
  }

  /** Without `askedMove`, the explanation compares the best move with the one that a learner would play. */
  buildHint(askedMove?: Move): Hint {
    const { analysis, bestMove } = this;
    const asked = askedMove && analysis.evaluateMove(askedMove);
    const rival = asked && asked.move !== bestMove ? asked.move : this.selectLearnerMove();
    const otherMoves = analysis.getMoves().slice(1);
    // The rival is always shown, as the explanation mentions it.
    const nextBestMoves = otherMoves.filter((move) => move !== rival).slice(0, MAX_OTHER_MOVES - 1);
    const shownMoves = otherMoves.filter((move) => move === rival || nextBestMoves.includes(move));
    return {
      best: analysis.evaluateBestMove(),
      others: shownMoves.map((move) => analysis.evaluateMove(move)),
      why: rival === undefined ? { kind: "only move" } : this.explainRival(rival),
      line: analysis.decodeMoves(analysis.getWinningVariation()),
      asked,
    };
  }

  /** Compares the best move with `rival`, which is another move as the analysis spells it. */
  private explainRival(rival: Move): Explanation {
    const { analysis, bestMove } = this;
    const best = analysis.evaluateBestMove();
    const { proved } = analysis.evaluateMove(rival);
    if (best.proved === "lost")
      return {
        kind: "lost",
        slips: analysis.getLosingReplies(),
        line: analysis.decodeReplies(analysis.findRefutation(bestMove)),
      };
    const finishReasons = findFinishReasons(
      analysis.state.position,
      analysis.getWinningVariation(),
      analysis.codec,
    );
    if (proved === "lost") {
      const refutation = analysis.findRefutation(rival);
      // An end with cards that the user has yet to pick up is too far off to show what this move does.
      const nearFinishReasons = finishReasons.filter(({ cards }) =>
        cards.every((card) => analysis.view.hand.includes(card)),
      );
      const reasons = [...this.compareEndgameMoves(refutation), ...nearFinishReasons].slice(0, 1);
      return { kind: "refuted", rival, line: analysis.decodeReplies(refutation), reasons };
    }
    if (best.proved) return { kind: proved ? "also wins" : "unproved", rival, reasons: finishReasons };
    const isExplained = analysis.computeLoss(rival) >= MIN_EXPLAINED_GAP;
    const equal = analysis
      .getMoves()
      .slice(1)
      .find((move) => move !== rival && analysis.compareWithBest(move) === "equal");
    const cause = isExplained ? this.findCause(rival) : { reasons: [], rivalReasons: [] };
    return { kind: COMPARISON_KINDS[analysis.compareWithBest(rival)], rival, equal, ...cause };
  }

  /** Returns the idea that accounts for the gap between the best move and `rival`, however small that is. */
  findIdea(rival: Move): Idea | undefined {
    if (this.analysis.state.position.isPerfectInformation()) return "the endgame";
    return this.attributeLoss(rival)?.reason.idea;
  }

  /** Returns the other move that a learner would most likely play. */
  private selectLearnerMove(): Move | undefined {
    const { analysis } = this;
    const simpleMove = selectSimpleMove(analysis.state.position);
    // The order is the simple policy's move, plain cards from the lowest, the end of the round, and trumps.
    const getOrder = (move: Move): number => {
      const id = analysis.codec.encodeMove(move);
      return id === simpleMove ? -1 : id === END_ROUND ? LOWEST_TRUMP - 0.5 : id;
    };
    const moves = analysis
      .getMoves()
      .slice(1)
      .sort((a, b) => getOrder(a) - getOrder(b));
    // A refutation shows more than a second way to win.
    return moves.find((move) => analysis.evaluateMove(move).proved === "lost") ?? moves.at(0);
  }

  private compareEndgameMoves(rivalVariation: readonly MoveId[]): CardReason[] {
    const { state, codec } = this.analysis;
    const win = this.analysis.getWinningVariation();
    return win.length > 0 ? findEndgameReasons(state.position, win, rivalVariation, codec) : [];
  }

  private findCause(rivalMove: Move): Cause {
    const { analysis, bestMove } = this;
    const { view } = analysis;
    if (analysis.state.position.isPerfectInformation()) {
      const reasons = listTacticalReasons(view, bestMove, rivalMove).slice(0, 1);
      return { idea: "the endgame", reasons, rivalReasons: [] };
    }
    const [best, rival] = [bestMove, rivalMove].map((move) => this.sampleMove(move, "round"));
    const { reason, cost } = this.attributeLoss(rivalMove) ?? {};
    const plan = findPlan(view, bestMove, best.rounds);
    const isDirectReason = reason !== undefined && isDirect(reason, bestMove, rivalMove);
    // The count of the draw is a mechanism already.
    const mechanism =
      isDirectReason || reason?.outcome ? undefined : findMechanism(view, reason, best, rival);
    const isComplete = reason !== undefined && (reason.horizon === "round" || mechanism !== undefined);
    // A move that is good for keeping the rival card does not depend on playing it.
    const isPlanKept = isDirectReason && plan === rivalMove;
    return {
      idea: reason?.idea,
      reasons: [reason ?? [], mechanism ?? []].flat(),
      rivalReasons:
        cost && isClearCost(cost, view) && analysis.computeLoss(rivalMove) >= MIN_SERIOUS_GAP ? [cost] : [],
      plan: isPlanKept ? undefined : plan,
      outcomes: isComplete ? undefined : [findUsualOutcome(best.rounds), findUsualOutcome(rival.rounds)],
    };
  }

  /** Returns the largest idea for the best move and the largest against, at the first horizon that accounts for the gap. */
  private attributeLoss(rivalMove: Move): { reason: CountedReason; cost?: CountedReason } | undefined {
    const { analysis, bestMove } = this;
    const { view } = analysis;
    const { chance } = analysis.evaluateBestMove();
    // No idea can account for the part of a gap that may be sampling noise.
    const rivalChance = Math.min(
      analysis.evaluateMove(rivalMove).chance + analysis.getNoiseMargin(rivalMove),
      chance,
    );
    for (const stageIndex of listStageIndices(view.bankSize)) {
      const { horizon } = STAGES[stageIndex];
      const [best, rival] = [bestMove, rivalMove].map((move) => this.sampleMove(move, horizon));
      const contributions = attributeGap(measureTerms(best.rounds), measureTerms(rival.rounds), stageIndex);
      const [cause] = contributions;
      if (!accountsForGap(contributions, chance, rivalChance)) continue;
      // What an idea does in this round shows a player more than where it leads.
      const [roundBest, roundRival] = [bestMove, rivalMove].map((move) => this.sampleMove(move, "round"));
      const reason =
        findCountedReason(view, cause, roundBest, roundRival) ?? findCountedReason(view, cause, best, rival);
      if (reason === undefined) continue;
      // A pair that a move plays or hands over is the way in which it sheds cards, and no cost.
      const cost = contributions.findLast(({ idea }) => idea !== "pairs");
      const hasCost =
        cost !== undefined && horizon === "round" && -cost.points >= MIN_COST_FRACTION * cause.points;
      return { reason, cost: hasCost ? findCountedReason(view, cost, rival, best) : undefined };
    }
    return undefined;
  }

  private sampleMove(move: Move, horizon: Horizon): SampledMove {
    const { state, seed, codec } = this.analysis;
    const sampler = (this.sampler ??= new RoundSampler(state, seed));
    const rounds = this.sampledRounds.getOrInsertComputed(`${move} ${horizon}`, () =>
      horizon === "round"
        ? sampler.sampleRounds(codec.encodeMove(move))
        : sampler.playToBankEnd(this.sampleMove(move, "round").rounds),
    );
    return { move, horizon, rounds };
  }
}
