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
  /** In win probability: a surviving move this far behind earns the extra node budget. */
  unresolvedGap: 0.04,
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

/** In cards: the smallest bank of each phase, which has its own rollouts. A smaller bank is the endgame. */
export const PHASE_BANK_SIZES = { opening: 12, middle: 7, late: 4, final: 2 };

const EXPERT_SAMPLING = {
  eliminationZ: 1.7,
  minRollouts: 0,
  maxRollouts: 400,
  extraNodeBudget: 0,
  /** For the endgames that rollouts reach. */
  leafSearch: { cutoffMargin: 0.15, maxEvaluations: 300 },
};

export const EXPERT_PARAMS = {
  /** The prior probability of each scripted opponent type. With 0, the opponent's style so far is ignored. */
  scriptedPrior: 0.05,
  /** In cards: from a hand of this size, the game is valued with no cap, whatever the opponent has done. */
  uncappedHandSize: DECK_SIZE,
  /** Whether the root excludes a take above the hand-size cap, unless a proof or a hoarding opponent calls for it. */
  isHandSizeCapped: true,
  // The smaller the bank, the less the static evaluation is trusted, and the further a rollout goes.
  opening: { ...EXPERT_SAMPLING, roundCount: 2, priorWeight: 12, staticEvalError: 0.04, nodeBudget: 120_000 },
  middle: { ...EXPERT_SAMPLING, roundCount: 3, priorWeight: 15, staticEvalError: 0.05, nodeBudget: 250_000 },
  late: { ...EXPERT_SAMPLING, roundCount: 6, priorWeight: 8, staticEvalError: 0.16, nodeBudget: 520_000 },
  final: {
    ...EXPERT_SAMPLING,
    roundCount: 6,
    priorWeight: 8,
    staticEvalError: 0.3,
    nodeBudget: 520_000,
    leafSearch: { cutoffMargin: 0.1, maxEvaluations: 200 },
  },
  /** For each unproved move of an endgame at the root. */
  rootSearch: { cutoffMargin: 0.05, maxEvaluations: 1000 },
  /** In nodes: for the proofs of an endgame at the root, and for shortening a proved win. */
  solverNodeBudget: 50_000,
  shorteningNodeBudget: 10_000,
  /** Whether the other moves are proved and estimated after the first proved win. */
  provesAllMoves: false,
};

export type SearchParams = Readonly<typeof EXPERT_PARAMS>;

const COACH_SAMPLING = { eliminationZ: 2.5, minRollouts: 80, maxRollouts: 600 };

/** Longer rollouts add noise, for which a review would blame the user and no idea could account. */
const COACH_EARLY_SAMPLING = {
  ...EXPERT_SAMPLING,
  ...COACH_SAMPLING,
  roundCount: 1,
  priorWeight: 25,
  staticEvalError: 0.025,
  nodeBudget: 120_000,
  extraNodeBudget: 300_000,
};

/** The coach assumes an expert opponent, and needs a figure for every move. */
export const COACH_PARAMS: SearchParams = {
  ...EXPERT_PARAMS,
  scriptedPrior: 0,
  uncappedHandSize: HAND_SIZE_CAP.minHoardSize,
  isHandSizeCapped: false,
  opening: COACH_EARLY_SAMPLING,
  middle: { ...COACH_EARLY_SAMPLING, nodeBudget: 200_000 },
  late: { ...EXPERT_PARAMS.late, ...COACH_SAMPLING, extraNodeBudget: 700_000 },
  final: { ...EXPERT_PARAMS.final, ...COACH_SAMPLING, extraNodeBudget: 700_000 },
  solverNodeBudget: 400_000,
  shorteningNodeBudget: 60_000,
  provesAllMoves: true,
};

/** For each move that the coach explains. */
export const SAMPLED_ROUND_COUNT = 100;
