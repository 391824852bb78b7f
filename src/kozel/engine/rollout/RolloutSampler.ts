// Determinized Monte Carlo: samples an opponent type and the hidden cards, and plays truncated rollouts with
// the network's greedy policy. The policy sees only what its seat could, until both hands are known anyway.

import type { Random } from "../../../util/Random";
import { END_ROUND, getOtherSeat, type MoveId, type Position } from "../../rules/Position";
import { selectSimpleMove } from "../../rules/simplePolicy";
import { NODES_PER_EVALUATION, SelectiveSearch, type SelectiveParams } from "../endgame/SelectiveSearch";
import { HeadGroup, type OpponentType } from "../network/FeatureEncoder";
import { WEIGHTS } from "../network/loadWeights";
import { ValueNetwork } from "../network/ValueNetwork";
import { type OpponentModel, SIMPLE_ENDGAME_PROBABILITY } from "./OpponentModel";

const { StrongOpponent, SimpleOpponent } = HeadGroup;

export class RolloutSampler {
  /** The root seat's, indexed by OpponentType. */
  private readonly networks = [StrongOpponent, SimpleOpponent].map((type) => new ValueNetwork(WEIGHTS, type));
  /** A separate instance, because successive positions of one seat share more accumulator rows. */
  private readonly opponentNetwork: ValueNetwork = new ValueNetwork(WEIGHTS, StrongOpponent);
  /** Indexed by OpponentType, and filled on demand. */
  private readonly leafSearches: SelectiveSearch[] = [];
  /** A rollout is deterministic, and with a small bank the same few determinizations recur. */
  private readonly rolloutCache: Map<string, number> = new Map();

  /** A rollout stops after `roundCount` rounds, or when the endgame starts. */
  constructor(
    private readonly root: Position,
    private readonly model: OpponentModel,
    private readonly random: Random,
    private readonly roundCount: number,
    private readonly leafParams: SelectiveParams,
  ) {}

  get nodeCount(): number {
    const networks = [...this.networks, this.opponentNetwork];
    const count = networks.reduce((sum, network) => sum + network.evaluationCount, 0);
    return this.leafSearches.reduce((sum, search) => sum + search.nodeCount, count * NODES_PER_EVALUATION);
  }

  /** Returns the static evaluation of `move`, averaged over the opponent types. */
  evaluateStatic(move: MoveId): number {
    const [strongValue, simpleValue] = this.networks.map((network) => network.evaluateMove(this.root, move));
    return strongValue + this.model.simpleProbability * (simpleValue - strongValue);
  }

  /** Returns the result of each move on one determinization, which reduces the variance of their gaps. */
  runPairedRollouts(moves: readonly MoveId[]): number[] {
    const { model, random } = this;
    const type = random.nextFloat() < model.simpleProbability ? SimpleOpponent : StrongOpponent;
    const leafType = random.nextFloat() < SIMPLE_ENDGAME_PROBABILITY ? type : StrongOpponent;
    const start = model.beliefs[type].sampleDeterminization(random);
    const key = `${type} ${leafType} ${start.bank}`;
    return moves.map((move) => {
      const runRollout = (): number => this.runRollout(start.copy(), move, type, leafType);
      return this.rolloutCache.getOrInsertComputed(`${key} ${move}`, runRollout);
    });
  }

  private runRollout(position: Position, move: MoveId, type: OpponentType, leafType: OpponentType): number {
    const { opponentNetwork } = this;
    const [rootSeat, network] = [this.root.currentSeat, this.networks[type]];
    for (let completedRounds = 0; ;) {
      position.applyMove(move);
      if (position.isPerfectInformation()) break;
      if (move === END_ROUND) completedRounds++;
      if (position.currentSeat !== rootSeat)
        move = type === SimpleOpponent ? selectSimpleMove(position) : opponentNetwork.selectMove(position);
      else if (completedRounds < this.roundCount) move = network.selectMove(position);
      else return network.selectGreedyMove(position).winProbability;
    }
    const simpleSeat = leafType === SimpleOpponent ? getOtherSeat(rootSeat) : undefined;
    this.leafSearches[leafType] ??= new SelectiveSearch(this.leafParams, simpleSeat);
    return this.leafSearches[leafType].searchWinProbability(position, rootSeat);
  }
}
