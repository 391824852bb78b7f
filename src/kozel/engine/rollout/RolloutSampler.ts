// Determinized Monte Carlo: samples an opponent type and the hidden cards, and plays truncated rollouts with
// the network's greedy policy. The policy sees only what its seat could, until both hands are known anyway.

import type { Random } from "../../../util/Random";
import { computeSum } from "../../../util/statistics";
import { END_ROUND, getOtherSeat, type MoveId, type Position } from "../../rules/Position";
import { selectSimpleMove } from "../../rules/simplePolicy";
import type { Seat } from "../../rules/types";
import { type SelectiveParams, SelectiveSearch } from "../endgame/SelectiveSearch";
import { createNetwork } from "../network/createNetwork";
import { HEAD_GROUPS, HeadGroup } from "../network/HeadGroup";
import { type ValueNetwork } from "../network/ValueNetwork";
import { OPPONENT_MODEL, SELECTIVE_SEARCH } from "../searchParams";
import type { OpponentModel } from "./OpponentModel";
import { selectTrumpSavingMove } from "./trumpSavingPolicy";

export class RolloutSampler {
  /** The root seat's, indexed by HeadGroup. */
  private readonly networks: readonly ValueNetwork[];
  /** A separate instance, because successive positions of one seat share more accumulator rows. */
  private readonly opponentNetwork: ValueNetwork;
  /** By the seat that follows the simple policy, if any. */
  private readonly leafSearches: Map<Seat | undefined, SelectiveSearch> = new Map();
  /** A rollout is deterministic, and with a small bank the same few determinizations recur. */
  private readonly rolloutCache: Map<string, number> = new Map();

  /** A rollout stops after `roundCount` rounds, or when the endgame starts. */
  constructor(
    private readonly root: Position,
    private readonly model: OpponentModel,
    private readonly random: Random,
    private readonly roundCount: number,
    private readonly leafParams: SelectiveParams,
  ) {
    this.networks = HEAD_GROUPS.map((type) => createNetwork(model.isCappedGame, type));
    this.opponentNetwork = createNetwork(model.isCappedGame, HeadGroup.StrongOpponent);
  }

  get nodeCount(): number {
    const networks = [...this.networks, this.opponentNetwork];
    const count = networks.reduce((sum, network) => sum + network.evaluationCount, 0);
    const leafCount = this.leafSearches.values().reduce((sum, search) => sum + search.nodeCount, 0);
    return count * SELECTIVE_SEARCH.nodesPerEvaluation + leafCount;
  }

  /** Returns the static evaluation of `move`, averaged over the opponent types. */
  evaluateStatic(move: MoveId): number {
    const weightedValues = this.model.posteriors.map((posterior, type) =>
      posterior > 0 ? posterior * this.networks[type].evaluateMove(this.root, move) : 0,
    );
    return computeSum(weightedValues);
  }

  /** Returns the result of each move on one determinization, which reduces the variance of their gaps. */
  runPairedRollouts(moves: readonly MoveId[]): number[] {
    const { model, random } = this;
    const type: HeadGroup = random.sampleIndex(model.posteriors);
    const isSimpleEndgame =
      type !== HeadGroup.StrongOpponent && random.nextFloat() < OPPONENT_MODEL.simpleEndgameProbability;
    const simpleSeat = isSimpleEndgame ? getOtherSeat(this.root.currentSeat) : undefined;
    const start = model.beliefs[type].sampleDeterminization(random);
    const key = `${type} ${simpleSeat} ${start.bank}`;
    return moves.map((move) => {
      const runRollout = (): number => this.runRollout(start.copy(), move, type, simpleSeat);
      return this.rolloutCache.getOrInsertComputed(`${key} ${move}`, runRollout);
    });
  }

  private runRollout(
    position: Position,
    move: MoveId,
    type: HeadGroup,
    simpleSeat: Seat | undefined,
  ): number {
    const rootSeat = this.root.currentSeat;
    const network = this.networks[type];
    for (let completedRounds = 0; ;) {
      position.applyMove(move);
      if (position.isPerfectInformation()) break;
      if (move === END_ROUND) completedRounds++;
      if (position.currentSeat !== rootSeat) move = this.selectOpponentMove(position, type);
      else if (completedRounds < this.roundCount) move = network.selectMove(position);
      else return network.selectGreedyMove(position).winProbability;
    }
    const createSearch = (): SelectiveSearch =>
      new SelectiveSearch(this.leafParams, this.model.isCappedGame, simpleSeat);
    return this.leafSearches
      .getOrInsertComputed(simpleSeat, createSearch)
      .searchWinProbability(position, rootSeat);
  }

  private selectOpponentMove(position: Position, type: HeadGroup): MoveId {
    if (type === HeadGroup.StrongOpponent) return this.opponentNetwork.selectMove(position);
    if (type === HeadGroup.SimpleOpponent) return selectSimpleMove(position);
    return selectTrumpSavingMove(position, OPPONENT_MODEL.trumpSavingBankSize);
  }
}
