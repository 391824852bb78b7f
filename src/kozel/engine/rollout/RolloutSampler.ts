// Determinized Monte Carlo: samples an opponent type and the hidden cards, and plays truncated rollouts with
// the network's greedy policy. The policy sees only what its seat could, until both hands are known anyway.
// A return is the mean of the values along the rollout, as in a λ-return, which averages out the network's errors.

import type { Random } from "../../../util/Random";
import { computeSum } from "../../../util/statistics";
import { getOtherSeat, type MoveId, type Position } from "../../rules/Position";
import { selectSimpleMove } from "../../rules/simplePolicy";
import type { Seat } from "../../rules/types";
import { SelectiveSearch } from "../endgame/SelectiveSearch";
import { createNetwork } from "../network/createNetwork";
import { HEAD_GROUPS, HeadGroup } from "../network/HeadGroup";
import { type ValueNetwork } from "../network/ValueNetwork";
import { OPPONENT_MODEL, type RolloutParams, SELECTIVE_SEARCH } from "../searchParams";
import type { OpponentModel } from "./OpponentModel";
import { selectTrumpSavingMove } from "./trumpSavingPolicy";

/** One sample of everything that the root seat cannot see. Moves that are compared share it, to reduce variance. */
export interface Determinization {
  readonly start: Position;
  readonly opponentType: HeadGroup;
  /** The seat that follows the simple policy in the endgame, if any. */
  readonly simpleSeat: Seat | undefined;
  /** Equal for equal determinizations. */
  readonly key: string;
}

function selectScriptedMove(position: Position, opponentType: HeadGroup): MoveId {
  if (opponentType === HeadGroup.SimpleOpponent) return selectSimpleMove(position);
  return selectTrumpSavingMove(position, OPPONENT_MODEL.trumpSavingBankSize);
}

export class RolloutSampler {
  /** The root seat's, indexed by HeadGroup. */
  private readonly networks: readonly ValueNetwork[];
  /** A separate instance, because successive positions of one seat share more accumulator rows. */
  private readonly opponentNetwork: ValueNetwork;
  /** By the seat that follows the simple policy, if any. */
  private readonly leafSearches: Map<Seat | undefined, SelectiveSearch> = new Map();
  /** A rollout is deterministic, and with a small bank the same few determinizations recur. */
  private readonly rolloutCache: Map<string, number> = new Map();

  constructor(
    private readonly root: Position,
    private readonly model: OpponentModel,
    private readonly random: Random,
    private readonly params: RolloutParams,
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

  sampleDeterminization(): Determinization {
    const { model, random } = this;
    const opponentType: HeadGroup = random.sampleIndex(model.posteriors);
    const isSimpleEndgame =
      opponentType !== HeadGroup.StrongOpponent &&
      random.nextFloat() < OPPONENT_MODEL.simpleEndgameProbability;
    const simpleSeat = isSimpleEndgame ? getOtherSeat(this.root.currentSeat) : undefined;
    const start = model.beliefs[opponentType].sampleDeterminization(random);
    return { start, opponentType, simpleSeat, key: `${opponentType} ${simpleSeat} ${start.bank}` };
  }

  /** Returns the root seat's win probability after `move`. */
  runRollout(determinization: Determinization, move: MoveId): number {
    const key = `${determinization.key} ${move}`;
    return this.rolloutCache.getOrInsertComputed(key, () => this.computeReturn(determinization, move));
  }

  /** A ply with no value of its own, a scripted one or one in the endgame, gets the next value. */
  private computeReturn({ start, opponentType, simpleSeat }: Determinization, move: MoveId): number {
    const { skippedPlyCount, plyCount } = this.params;
    const position = start.withMove(move);
    let valueSum = 0;
    let valueCount = 0;
    for (let ply = 1 - skippedPlyCount; !position.isPerfectInformation(); ply++) {
      const isRootSeat = position.currentSeat === start.currentSeat;
      const network = isRootSeat ? this.networks[opponentType] : this.opponentNetwork;
      if (!isRootSeat && opponentType !== HeadGroup.StrongOpponent) {
        position.applyMove(selectScriptedMove(position, opponentType));
      } else if (ply <= 0) {
        position.applyMove(network.selectMove(position));
      } else {
        const best = network.selectGreedyMove(position);
        valueSum += (ply - valueCount) * (isRootSeat ? best.winProbability : 1 - best.winProbability);
        valueCount = ply;
        if (valueCount >= plyCount) return valueSum / valueCount;
        position.applyMove(best.move);
      }
    }
    return (valueSum + (plyCount - valueCount) * this.searchEndgame(position, simpleSeat)) / plyCount;
  }

  private searchEndgame(position: Position, simpleSeat: Seat | undefined): number {
    const createSearch = (): SelectiveSearch =>
      new SelectiveSearch(this.params.leafSearch, this.model.isCappedGame, simpleSeat);
    const search = this.leafSearches.getOrInsertComputed(simpleSeat, createSearch);
    return search.searchWinProbability(position, this.root.currentSeat);
  }
}
