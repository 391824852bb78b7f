import type { RootMove } from "../engine/RootMove";
import { COACH_PARAMS } from "../engine/searchParams";
import type { EndgameRoot } from "../engine/EndgameRoot";
import { searchRoot } from "../engine/searchRoot";
import { CardCodec } from "../rules/CardCodec";
import { type InformationState, reconstructState } from "../rules/InformationState";
import type { MoveId } from "../rules/Position";
import type { Move, VariationPly, View } from "../rules/types";
import { calibrateWinProbability } from "./calibration";
import { MIN_EXPLAINED_GAP, MIN_SERIOUS_GAP, toPoints } from "./points";
import type { MoveEvaluation } from "./types";

/** In nodes: for a proof of one move that goes deeper than a hint's. */
const DEEP_NODE_BUDGET = 1_000_000;
/** In standard errors. */
const SIGNIFICANCE_Z = 2;

/** The one root search of a position, in cards. Hints and reviews take every figure from it, so they agree. */
export class PositionAnalysis {
  readonly state: InformationState;
  readonly codec: CardCodec;
  /** Best first. */
  private rootMoves: readonly RootMove[];
  private readonly endgame: EndgameRoot | undefined;

  constructor(
    readonly view: View,
    readonly seed: number,
  ) {
    this.state = reconstructState(view);
    this.codec = CardCodec.forTrump(view.trumpCard);
    ({ rootMoves: this.rootMoves, endgame: this.endgame } = searchRoot(this.state, seed, COACH_PARAMS));
  }

  /** Returns the legal moves, best first. */
  getMoves(): Move[] {
    return this.rootMoves.map(({ move }) => this.codec.decodeMove(move, this.state.position));
  }

  evaluateBestMove(): MoveEvaluation {
    return this.evaluateMove(this.getMoves()[0]);
  }

  evaluateMove(candidate: Move): MoveEvaluation {
    const { move: id, mateScore = 0, winProbability } = this.findRootMove(candidate);
    const move = this.codec.decodeMove(id, this.state.position);
    if (mateScore) return { move, chance: Number(mateScore > 0), proved: mateScore > 0 ? "won" : "lost" };
    return { move, chance: calibrateWinProbability(winProbability, this.endgame ? "endgame" : "rollouts") };
  }

  /** Returns the gap between the printed chances of the best move and of `move`, in percentage points. */
  computeLoss(move: Move): number {
    return toPoints(this.evaluateBestMove()) - toPoints(this.evaluateMove(move));
  }

  /** Returns the gap between the best move and `move` that sampling noise could give, in win probability. */
  getNoiseMargin(move: Move): number {
    return SIGNIFICANCE_Z * this.findRootMove(move).standardError;
  }

  compareWithBest(move: Move): "equal" | "worse" | "unclear" {
    const best = this.evaluateBestMove();
    const { proved } = this.evaluateMove(move);
    if (proved) return proved === best.proved ? "equal" : "worse";
    const loss = this.computeLoss(move);
    // Against a proved win, an unproved move may win too, whatever its estimate.
    if (loss >= MIN_SERIOUS_GAP) return !best.proved && this.isSignificant(move) ? "worse" : "unclear";
    // A move is not called worse if one that is rated no higher is called equal.
    const isNoise = (other: Move): boolean => {
      const otherLoss = this.computeLoss(other);
      return otherLoss >= loss && otherLoss < MIN_SERIOUS_GAP && !this.isSignificant(other);
    };
    return best.proved || this.getMoves().some(isNoise) ? "equal" : "worse";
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
    return this.rootMoves[0].principalVariation ?? [];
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
    const { move: id, losingReplies = [] } = this.rootMoves[0];
    return losingReplies.map((reply) => this.codec.decodeMove(reply, this.state.position.withMove(id)));
  }

  private isSignificant(move: Move): boolean {
    const minLoss = Math.max(MIN_EXPLAINED_GAP, 100 * this.getNoiseMargin(move));
    return this.computeLoss(move) >= minLoss;
  }

  private findRootMove(move: Move): RootMove {
    const id = this.codec.encodeMove(move);
    return this.rootMoves.find((rootMove) => rootMove.move === id) as RootMove;
  }
}
