// An NNUE-style value network: sparse features, one quantized hidden layer of gated linear units (ReGLU),
// and one output head per bucket. It estimates the win probability of the seat that has just moved.

import { type MoveId, Position } from "../../rules/Position";
import { Accumulator, ACCUMULATOR_ZERO_POINT, HIDDEN_SIZE } from "./Accumulator";
import { FeatureEncoder } from "./FeatureEncoder";
import { generateCappedMoves } from "./handSizeCap";
import { type HeadGroup } from "./HeadGroup";

/** Quantization steps per unit of input weight. */
export const WEIGHT_SCALE = 256;

export interface Weights {
  /** HIDDEN_SIZE 16-bit weights per feature row, packed four to a word. */
  readonly input: BigUint64Array;
  /** HIDDEN_SIZE weights per head. */
  readonly output: Float32Array;
}

// V8 folds a module's private constants into the inner loop, but not imported or exported ones.
const UNIT_COUNT = HIDDEN_SIZE;
const ZERO_POINT = ACCUMULATOR_ZERO_POINT;
const SCALE = WEIGHT_SCALE;

export class ValueNetwork {
  evaluationCount: number = 0;
  readonly encoder: FeatureEncoder = new FeatureEncoder();
  readonly accumulator: Accumulator;
  private readonly afterstate: Position = new Position();

  constructor(
    private readonly weights: Weights,
    private readonly headGroup: HeadGroup,
    /** Whether its greedy policy keeps to the hand-size cap. */
    private readonly isCapped: boolean,
  ) {
    this.accumulator = new Accumulator(weights.input);
  }

  /** Returns the greedy move, without evaluating a forced one. */
  selectMove(position: Position): MoveId {
    const moves = position.generateMoves();
    return moves.size === 1 ? moves.getLowest() : this.selectGreedyMove(position).move;
  }

  selectGreedyMove(position: Position): { move: MoveId; winProbability: number } {
    const moves = this.isCapped ? generateCappedMoves(position) : position.generateMoves();
    const best = { move: moves.getLowest(), winProbability: -1 };
    while (!moves.isEmpty()) {
      const move = moves.popLowest();
      const winProbability = this.evaluateMove(position, move);
      if (winProbability > best.winProbability) {
        best.move = move;
        best.winProbability = winProbability;
      }
    }
    return best;
  }

  /** Returns the static evaluation of `move`: the current seat's win probability after it. */
  evaluateMove(position: Position, move: MoveId): number {
    const { afterstate, encoder, accumulator } = this;
    this.evaluationCount++;
    afterstate.assign(position).applyMoveWithoutDrawing(move);
    if (afterstate.winner !== undefined) return 1;
    encoder.encodePosition(afterstate, position.leader, this.headGroup);
    accumulator.update(encoder.activeIndices);
    const { values } = accumulator;
    const { output } = this.weights;
    const offset = (encoder.headIndex & 0xff) * UNIT_COUNT;
    let logOdds = 0;
    for (let unit = 0; unit < UNIT_COUNT; unit += 2) {
      const gate = values[unit] - ZERO_POINT;
      const value = values[unit + 1] - ZERO_POINT;
      // The mask is a branchless max(gate, 0).
      logOdds += (gate & ~(gate >> 31)) * (value * output[offset + unit] + SCALE * output[offset + unit + 1]);
    }
    return 1 / (1 + Math.exp(-logOdds / WEIGHT_SCALE ** 2));
  }
}
