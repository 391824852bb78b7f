// The tuned numbers of the search. `npm run tune` tries other values of EXPERT_PARAMS.

import { DECK_SIZE } from "../rules/CardSet";

/** In cards. */
export const HAND_SIZE_CAP = {
  /** The largest hand after a voluntary take, by the cheapest card that would beat the lead. */
  withPlainBeat: 9,
  withTrumpBeat: 14,
  /** An opponent who takes past the cap to this many cards lifts it. */
  minHoardSize: 12,
};

export const OPPONENT_MODEL = {
  /** A smaller posterior of a scripted type is rounded to 0, which saves searching against it. */
  minPosterior: 0.01,
  /** Above this posterior of an opponent who saves trumps, the game is valued with no cap. */
  minTrumpSavingPosterior: 0.5,
  /** The probability that an opponent who has followed a script so far does so in the endgame too. */
  simpleEndgameProbability: 0.7,
  /** In cards: the bank size at which an opponent stops saving its trumps. */
  trumpSavingBankSize: 4,
  /** In a lost position: the probability that a person replies with the simple policy's move, and not at random. */
  simpleReplyProbability: 0.5,
};

export const ELIMINATION = {
  /** In rollouts: the weight of the static evaluation. */
  priorWeight: 6,
  /** In standard errors: the gap at which a move is dropped. */
  z: 2,
  maxRollouts: 400,
  /** The rollout count grows by this factor and this increment between comparisons. */
  checkpointGrowth: 1.25,
  checkpointIncrement: 4,
};

export const SELECTIVE_SEARCH = {
  /** In win probability: the increase of cutoffMargin at each ply with a choice. */
  cutoffMarginPerPly: 0.01,
  /** One network evaluation takes about as long as this many solver nodes. */
  nodesPerEvaluation: 24,
};

/** In cards: a larger endgame is evaluated, and any other is solved. The network is not trained on those. */
export const MAX_SOLVED_CARD_COUNT = 10;

/** In nodes. */
export const PROOF_BUDGETS = {
  /** Per root move, at first. It grows by `growth`, because one of the moves often has a short proof. */
  initial: 1000,
  growth: 4,
  /** Per reply to a losing move. */
  reply: 5000,
  /** Per ply of a principal variation, to search replaced table entries again. Past it, the variation ends. */
  replacement: 500_000,
  /** For shortening a win in an endgame that is solved with no budget. */
  smallEndgameShortening: 200_000,
};

/** A transposition table has 2 ** bits entries. */
export const TABLE_INDEX_BITS = { root: 16, smallEndgame: 14 };

/** The smaller the bank, the less the static evaluation is trusted, so each phase has its own parameters. */
export function getPhase(bankSize: number): "early" | "late" | "final" {
  return bankSize > 6 ? "early" : bankSize > 3 ? "late" : "final";
}

export interface SelectiveParams {
  /** In win probability: a static evaluation within this of 0 or 1 is returned without further search. */
  readonly cutoffMargin: number;
  /** In network evaluations per search. */
  readonly maxEvaluations: number;
}

export interface RolloutParams {
  /** A rollout's first values repeat the static evaluation's error, so skipping them trades noise for less bias. */
  readonly skippedPlyCount: number;
  /** The number of plies after those, whose values are averaged. */
  readonly plyCount: number;
  /** For an endgame that a rollout reaches. */
  readonly leafSearch: SelectiveParams;
}

export interface EliminationParams {
  /** In win probability: the standard error of a gap between two static evaluations. */
  readonly staticEvalError: number;
  /** The best move gets this many rollouts even if no other move survives. */
  readonly minRollouts: number;
  readonly nodeBudget: number;
}

const ROLLOUTS = {
  early: { skippedPlyCount: 0, plyCount: 16, leafSearch: { cutoffMargin: 0.15, maxEvaluations: 300 } },
  late: { skippedPlyCount: 0, plyCount: 48, leafSearch: { cutoffMargin: 0.15, maxEvaluations: 300 } },
  final: { skippedPlyCount: 0, plyCount: 48, leafSearch: { cutoffMargin: 0.1, maxEvaluations: 200 } },
};

export const EXPERT_PARAMS = {
  /** The prior probability of each scripted opponent type. With 0, the opponent's style so far is ignored. */
  scriptedPrior: 0.05,
  /** In cards: from a hand of this size, the game is valued with no cap, whatever the opponent has done. */
  uncappedHandSize: DECK_SIZE,
  /** Whether the root excludes a take above the hand-size cap, unless a proof or a hoarding opponent calls for it. */
  isHandSizeCapped: true,
  early: { ...ROLLOUTS.early, staticEvalError: 0.07, minRollouts: 0, nodeBudget: 450_000 },
  late: { ...ROLLOUTS.late, staticEvalError: 0.3, minRollouts: 0, nodeBudget: 550_000 },
  final: { ...ROLLOUTS.final, staticEvalError: 0.3, minRollouts: 0, nodeBudget: 550_000 },
  /** For each unproved move of an endgame at the root. */
  rootSearch: { cutoffMargin: 0.05, maxEvaluations: 1000 },
  /** In nodes: for the proofs of an endgame at the root, and for shortening a proved win. */
  solverNodeBudget: 50_000,
  shorteningNodeBudget: 10_000,
  /** Whether the other moves are proved and estimated after the first proved win. */
  provesAllMoves: false,
};

export type SearchParams = Readonly<typeof EXPERT_PARAMS>;

/** The coach assumes an expert opponent, and needs a figure for every move. Its rollouts are a move filter. */
export const COACH_PARAMS: SearchParams = {
  ...EXPERT_PARAMS,
  scriptedPrior: 0,
  uncappedHandSize: HAND_SIZE_CAP.minHoardSize,
  isHandSizeCapped: false,
  early: { ...EXPERT_PARAMS.early, minRollouts: 10, nodeBudget: 80_000 },
  late: { ...EXPERT_PARAMS.late, plyCount: 24, minRollouts: 30, nodeBudget: 240_000 },
  final: { ...EXPERT_PARAMS.final, minRollouts: 30, nodeBudget: 240_000 },
  solverNodeBudget: 400_000,
  shorteningNodeBudget: 60_000,
  provesAllMoves: true,
};

/** For the figures that the coach prints. The node budget is per move, and limits rollouts with large hands. */
export const ESTIMATION_PARAMS = {
  early: { ...ROLLOUTS.early, skippedPlyCount: 6, plyCount: 18, maxRollouts: 200, nodeBudget: 320_000 },
  late: { ...ROLLOUTS.late, skippedPlyCount: 2, plyCount: 22, maxRollouts: 600, nodeBudget: 240_000 },
  final: { ...ROLLOUTS.final, skippedPlyCount: 6, maxRollouts: 1500, nodeBudget: 300_000 },
};

/** The coach's move filter: only the first moves of its search, within this win probability, may become the best. */
export const MOVE_FILTER = { maxCount: 3, maxGap: { early: 0.04, late: 0.08, final: 0.08 } };

/** For each move that the coach explains. */
export const SAMPLED_ROUND_COUNT = 100;
