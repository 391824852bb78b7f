// Generates training games, and their TD(λ) targets over afterstates, as TD-Gammon did.

import { Solver } from "../../../src/kozel/engine/endgame/Solver";
import { HeadGroup } from "../../../src/kozel/engine/network/FeatureEncoder";
import type { ValueNetwork } from "../../../src/kozel/engine/network/ValueNetwork";
import { getPolicyIndex, POLICY_TABLE_SIZE } from "../../../src/kozel/engine/network/opponentPolicy";
import { END_ROUND, getOtherSeat, type MoveId, type Position } from "../../../src/kozel/rules/Position";
import { selectSimpleMove } from "../../../src/kozel/rules/simplePolicy";
import type { Seat } from "../../../src/kozel/rules/types";
import type { Random } from "../../../src/util/Random";
import { dealRandomPosition, selectRandomMove } from "../randomPlay";

const LAMBDA = 0.5;
/** The probability of a random move. */
const EXPLORATION_RATE = 0.02;
/** In cards: an endgame of up to this size is solved instead of played. */
const MAX_SOLVED_CARD_COUNT = 10;
/** The fraction of games in which seat 1 follows the simple policy. The others are self-play. */
const SIMPLE_OPPONENT_RATE = 0.18;
/** The fraction of those in which it switches to strong play at a bank of up to 8, so that it is not trusted. */
const POLICY_SWITCH_RATE = 0.3;
/** The fraction of self-play games in which seat 1 ignores the hand-size cap. */
const UNCAPPED_OPPONENT_RATE = 0.4;
/** In win probability: an uncapped seat takes even when that evaluates worse by up to this much. */
const MAX_TAKE_BIAS = 0.03;
/** The fraction of self-play games that start with random takes by one seat, as in human play. */
const RANDOM_START_RATE = 0.15;

export interface Sample {
  readonly network: ValueNetwork;
  readonly position: Position;
  readonly move: MoveId;
  readonly bestValue: number;
}

export interface TrainingContext {
  /** Indexed by seat and by HeadGroup. */
  readonly networks: readonly (readonly ValueNetwork[])[];
  /** Receives the error of the last evaluation of `network`. */
  readonly onError: (network: ValueNetwork, error: number) => void;
  /** If present, it accumulates the moves of seat 1. */
  readonly policyCounts: Int32Array | undefined;
}

const [perfectSolver, simpleSolver] = [new Solver(14), new Solver(14, 1)];

function countPolicyMove(counts: Int32Array, headGroup: HeadGroup, position: Position, move: MoveId): void {
  for (const card of position.hands[1].intersection(position.getPlayableMask())) {
    const index = 2 * (headGroup * POLICY_TABLE_SIZE + getPolicyIndex(position, card));
    if (card <= move) Atomics.add(counts, index, 1);
    if (card === move) Atomics.add(counts, index + 1, 1);
  }
}

function findProvenWinner(position: Position, solver: Solver): Seat | undefined {
  if (position.winner !== undefined || !position.isPerfectInformation()) return position.winner;
  if (!position.table.isEmpty() || position.countRemainingCards() > MAX_SOLVED_CARD_COUNT) return undefined;
  return solver.solve(position, Infinity) > 0 ? position.currentSeat : getOtherSeat(position.currentSeat);
}

function playRandomStart(position: Position, random: Random): void {
  const [takingSeat, takeRate] = [random.nextInt(2), random.nextFloat()];
  for (let plyCount = random.nextInt(50); plyCount > 0 && position.bankSize > 0; plyCount--) {
    const canTake = position.currentSeat === takingSeat && position.leader !== takingSeat;
    if (canTake && random.nextFloat() < takeRate) position.applyMove(END_ROUND);
    else
      position.applyMove((random.nextFloat() < 0.1 ? selectRandomMove : selectSimpleMove)(position, random));
  }
}

function createSample(position: Position, network: ValueNetwork, takeBias: number, random: Random): Sample {
  const best = network.selectGreedyMove(position);
  const canTake = takeBias > 0 && position.currentSeat !== position.leader;
  const takes = canTake && network.evaluateMove(position, END_ROUND) + takeBias > best.winProbability;
  const explores = random.nextFloat() < EXPLORATION_RATE;
  const move = explores ? selectRandomMove(position, random) : takes ? END_ROUND : best.move;
  return { network, position: position.copy(), move, bestValue: best.winProbability };
}

/** The λ-return, corrected for moves that were not greedy as in Q(λ). */
function reportErrors(samples: readonly Sample[], result: number, context: TrainingContext): void {
  let target = result;
  for (const { network, position, move, bestValue } of samples.toReversed()) {
    const value = network.evaluateMove(position, move);
    // A value of 1 is a move that ends the game, which bypasses the network.
    if (value < 1) context.onError(network, target - value);
    target = bestValue + LAMBDA * (target - value);
  }
}

export function playTrainingGame(context: TrainingContext, random: Random): void {
  const { networks, policyCounts } = context;
  const position = dealRandomPosition(random);
  const isSimple = random.nextFloat() < SIMPLE_OPPONENT_RATE;
  if (!isSimple && random.nextFloat() < RANDOM_START_RATE) playRandomStart(position, random);
  const switchBankSize = isSimple && random.nextFloat() < POLICY_SWITCH_RATE ? 1 + random.nextInt(8) : -1;
  const isUncapped = !isSimple && random.nextFloat() < UNCAPPED_OPPONENT_RATE;
  const headGroup = isSimple ? HeadGroup.SimpleOpponent : HeadGroup.StrongOpponent;
  const players = [
    networks[0][headGroup],
    networks[1][isUncapped ? HeadGroup.Uncapped : HeadGroup.StrongOpponent],
  ];
  const takeBiases = [0, isUncapped ? MAX_TAKE_BIAS * random.nextFloat() ** 2 : 0];
  const solver = isSimple && switchBankSize < 0 ? simpleSolver : perfectSolver;

  const samples: Sample[][] = [[], []];
  let winner: Seat | undefined;
  while ((winner = findProvenWinner(position, solver)) === undefined) {
    const seat = position.currentSeat;
    if (seat === 1 && position.bankSize <= switchBankSize) {
      position.applyMove(players[1].selectGreedyMove(position).move);
      continue;
    }
    const sample =
      isSimple && seat === 1 ? undefined : createSample(position, players[seat], takeBiases[seat], random);
    const move = sample?.move ?? selectSimpleMove(position);
    if (sample) samples[seat].push(sample);
    if (seat === 1 && policyCounts) countPolicyMove(policyCounts, headGroup, position, move);
    position.applyMove(move);
  }
  samples.forEach((seatSamples, seat) => reportErrors(seatSamples, Number(seat === winner), context));
}
