import { computeMean, estimateMean } from "../../util/statistics";
import type { EndgameRoot } from "../engine/EndgameRoot";
import { MoveEstimator, type SampledRound } from "../engine/MoveEstimator";
import type { RootMove } from "../engine/RootMove";
import { COACH_PARAMS, getPhase, MOVE_FILTER } from "../engine/searchParams";
import { searchRoot } from "../engine/searchRoot";
import { CardCodec } from "../rules/CardCodec";
import { type InformationState, reconstructState } from "../rules/InformationState";
import type { MoveId } from "../rules/Position";
import type { Move, VariationPly, View } from "../rules/types";
import { calibrateWinProbability } from "./calibration";
import { MIN_SERIOUS_GAP, toPoints } from "./points";
import type { MoveEvaluation } from "./types";

/** In nodes: for a proof of one move that goes deeper than a hint's. */
const DEEP_NODE_BUDGET = 1_000_000;
/** In standard errors. */
const SIGNIFICANCE_Z = 2;

/**
 * The one analysis of a position, in cards. Hints, drills and reviews take every figure from it, so they agree.
 * With hidden cards, its figures are rough until `refine` is called.
 */
export class PositionAnalysis {
  readonly state: InformationState;
  readonly codec: CardCodec;
  /** Best first. */
  private rootMoves: readonly RootMove[];
  private readonly endgame: EndgameRoot | undefined;
  private estimator: MoveEstimator | undefined;

  constructor(
    readonly view: View,
    readonly seed: number,
  ) {
    this.state = reconstructState(view);
    this.codec = CardCodec.forTrump(view.trumpCard);
    ({ rootMoves: this.rootMoves, endgame: this.endgame } = searchRoot(this.state, seed, COACH_PARAMS));
  }

  /** Chooses the best move by a fixed number of rollouts, which any other move then gets on demand. */
  refine(): this {
    if (this.endgame || this.estimator) return this;
    const [first] = this.rootMoves;
    const estimator = (this.estimator = new MoveEstimator(this.state, this.seed, first.move));
    const maxGap = MOVE_FILTER.maxGap[getPhase(this.view.bankSize)];
    const contenders = this.rootMoves
      .slice(0, MOVE_FILTER.maxCount)
      .filter(({ winProbability }) => first.winProbability - winProbability <= maxGap)
      .map(({ move }) => ({ move, winProbability: computeMean(estimator.getReturns(move)) }))
      .sort((a, b) => b.winProbability - a.winProbability);
    this.rootMoves = [...contenders, ...this.rootMoves.slice(contenders.length)];
    return this;
  }

  /** Returns the legal moves, best first. */
  getMoves(): Move[] {
    return this.rootMoves.map(({ move }) => this.codec.decodeMove(move, this.state.position));
  }

  /** The result of the search for the best move, before calibration. */
  get bestRootMove(): RootMove {
    return this.rootMoves[0];
  }

  evaluateBestMove(): MoveEvaluation {
    return this.evaluateMove(this.getMoves()[0]);
  }

  evaluateMove(candidate: Move): MoveEvaluation {
    const { move: id, mateScore = 0, winProbability } = this.findRootMove(candidate);
    const move = this.codec.decodeMove(id, this.state.position);
    if (mateScore) return { move, chance: Number(mateScore > 0), proved: mateScore > 0 ? "won" : "lost" };
    const estimate = this.estimator ? computeMean(this.estimator.getReturns(id)) : winProbability;
    // A move that the filter has excluded is not rated above the best move.
    const probability = Math.min(estimate, this.bestRootMove.winProbability);
    return { move, chance: calibrateWinProbability(probability, this.endgame ? "endgame" : "rollouts") };
  }

  /** Returns the gap between the printed chances of the best move and of `move`, in percentage points. */
  computeLoss(move: Move): number {
    return toPoints(this.evaluateBestMove()) - toPoints(this.evaluateMove(move));
  }

  /** Returns how the best move compares with `move`. */
  compareWithBest(move: Move): "as good" | "better" | "unclear" {
    const best = this.evaluateBestMove();
    const { proved } = this.evaluateMove(move);
    if (proved) return proved === best.proved ? "as good" : "better";
    if (this.computeLoss(move) < MIN_SERIOUS_GAP) return "as good";
    // Against a proved win, an unproved move may win too, whatever its estimate.
    return best.proved || !this.isGapSignificant(move) ? "unclear" : "better";
  }

  /** Returns how the round goes after `move` on each determinization. There are none before `refine`, or in an endgame. */
  sampleRounds(move: Move): SampledRound[] {
    return this.estimator?.sampleRounds(this.codec.encodeMove(move)) ?? [];
  }

  /** Searches an unproved endgame further, and returns the number of nodes spent. */
  deepenProof(move: Move): number {
    const { endgame } = this;
    if (!endgame || (this.evaluateBestMove().proved && this.evaluateMove(move).proved)) return 0;
    const initialCount = endgame.solver.nodeCount;
    endgame.deepenProof(this.codec.encodeMove(move), DEEP_NODE_BUDGET);
    this.rootMoves = endgame.getRootMoves();
    return endgame.solver.nodeCount - initialCount;
  }

  /** Returns the principal variation of a forced win, or nothing. */
  getWinningVariation(): readonly MoveId[] {
    return this.bestRootMove.principalVariation ?? [];
  }

  /** Returns `move`, which must be proved to lose, and the computer's win after it. */
  findRefutation(move: Move): MoveId[] {
    const id = this.codec.encodeMove(move);
    return [id, ...(this.endgame?.findRefutation(id) ?? [])];
  }

  decodeMoves(variation: readonly MoveId[]): Move[] {
    return this.codec.decodeVariation(variation, this.state.position).map(({ move }) => move);
  }

  /** Returns the plies of `variation` after the first. */
  decodeReplies(variation: readonly MoveId[]): VariationPly[] {
    return this.codec.decodeVariation(variation, this.state.position).slice(1);
  }

  /** If every move loses, returns the replies to the best one that would lose for the computer. */
  getLosingReplies(): Move[] {
    const { move: id, losingReplies = [] } = this.bestRootMove;
    return losingReplies.map((reply) => this.codec.decodeMove(reply, this.state.position.withMove(id)));
  }

  /** A paired test of the rollouts. An endgame has none, and so no sampling noise. */
  private isGapSignificant(move: Move): boolean {
    if (this.estimator === undefined) return true;
    const bestReturns = this.estimator.getReturns(this.bestRootMove.move);
    const returns = this.estimator.getReturns(this.codec.encodeMove(move));
    const { mean, standardError } = estimateMean(returns.map((value, index) => bestReturns[index] - value));
    return mean >= SIGNIFICANCE_Z * standardError;
  }

  private findRootMove(move: Move): RootMove {
    const id = this.codec.encodeMove(move);
    return this.rootMoves.find((rootMove) => rootMove.move === id) as RootMove;
  }
}
