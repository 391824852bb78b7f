// Generates training games, and their TD(λ) targets over afterstates, as TD-Gammon did.

import { Solver } from "../../../src/kozel/engine/endgame/Solver";
import { HeadGroup } from "../../../src/kozel/engine/network/HeadGroup";
import type { ValueNetwork } from "../../../src/kozel/engine/network/ValueNetwork";
import { getPolicyIndex, POLICY_TABLE_SIZE } from "../../../src/kozel/engine/network/opponentPolicy";
import { MAX_SOLVED_CARD_COUNT, TABLE_INDEX_BITS } from "../../../src/kozel/engine/searchParams";
import { END_ROUND, getOtherSeat, type MoveId, type Position } from "../../../src/kozel/rules/Position";
import type { Seat } from "../../../src/kozel/rules/types";
import type { Random } from "../../../src/util/Random";
import { selectRandomMove } from "../randomPlay";
import type { Matchup, Player } from "./leagues";

const LAMBDA = 0.5;
/** The probability of a random move. */
const EXPLORATION_RATE = 0.02;

export interface Sample {
  readonly network: ValueNetwork;
  readonly position: Position;
  readonly move: MoveId;
  readonly bestValue: number;
}

export interface TrainingContext {
  readonly getNetwork: (seat: Seat, player: Player) => ValueNetwork;
  /** Receives the error of the last evaluation of `network`. */
  readonly onError: (network: ValueNetwork, error: number) => void;
  /** If present, it accumulates the moves of seat 1. */
  readonly policyCounts: Int32Array | undefined;
}

const [perfectSolver, simpleSolver] = [undefined, 1 as const].map(
  (simpleSeat) => new Solver(TABLE_INDEX_BITS.smallEndgame, simpleSeat),
);

function countPolicyMove(counts: Int32Array, headGroup: HeadGroup, position: Position, move: MoveId): void {
  for (const card of position.hands[1].intersection(position.getPlayableMask())) {
    const index = 2 * (headGroup * POLICY_TABLE_SIZE + getPolicyIndex(position, card));
    if (card <= move) Atomics.add(counts, index, 1);
    if (card === move) Atomics.add(counts, index + 1, 1);
  }
}

function findProvedWinner(position: Position, solver: Solver): Seat | undefined {
  if (position.winner !== undefined) return position.winner;
  if (!position.table.isEmpty() || !position.isSmallEndgame(MAX_SOLVED_CARD_COUNT)) return undefined;
  return solver.solve(position, Infinity) > 0 ? position.currentSeat : getOtherSeat(position.currentSeat);
}

function createSample(position: Position, network: ValueNetwork, player: Player, random: Random): Sample {
  const { takeBias = 0, hoardingBankSize = Infinity } = player;
  const best = network.selectGreedyMove(position);
  const prefersTake = () =>
    takeBias > 0 && network.evaluateMove(position, END_ROUND) + takeBias > best.winProbability;
  const takes =
    position.currentSeat !== position.leader && (position.bankSize > hoardingBankSize || prefersTake());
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

/** Plays one game from `position`, and reports the error of each evaluation that a learning seat moved by. */
export function playTrainingGame(
  { position, players }: Matchup,
  context: TrainingContext,
  random: Random,
): void {
  const { policyCounts } = context;
  const { script, switchBankSize = -1 } = players[1];
  const solver = script && switchBankSize < 0 ? simpleSolver : perfectSolver;
  const samples: Sample[][] = [[], []];
  let winner: Seat | undefined;
  while ((winner = findProvedWinner(position, solver)) === undefined) {
    const seat = position.currentSeat;
    const player = players[seat];
    const network = context.getNetwork(seat, player);
    if (player.script && position.bankSize <= switchBankSize) {
      position.applyMove(network.selectGreedyMove(position).move);
      continue;
    }
    if (!player.script) samples[seat].push(createSample(position, network, player, random));
    const move = player.script ? player.script(position) : samples[seat][samples[seat].length - 1].move;
    if (seat === 1 && policyCounts) countPolicyMove(policyCounts, players[0].headGroup, position, move);
    position.applyMove(move);
  }
  samples.forEach((seatSamples, seat) => reportErrors(seatSamples, Number(seat === winner), context));
}
