// The tuned numbers of the search. `npm run tune` tries other values of EXPERT_PARAMS.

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
  /** The probability that an opponent who has followed a script so far does so in the endgame too. */
  simpleEndgameProbability: 0.7,
  /** In cards: the bank size at which an opponent stops saving its trumps. */
  trumpSavingBankSize: 4,
};

export const ELIMINATION = {
  /** In rollouts: the weight of the static evaluation. */
  priorWeight: 25,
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

const EXPERT_SAMPLING = { eliminationZ: 1.7, minRollouts: 0, maxRollouts: 400, extraNodeBudget: 0 };

export const EXPERT_PARAMS = {
  /** The prior probability of each scripted opponent type. */
  scriptedPrior: 0.05,
  /** Whether the root excludes a take above the hand-size cap, unless a proof or a hoarding opponent calls for it. */
  isHandSizeCapped: true,
  /** In cards: `late` applies to a bank of up to this size, where games are decided, and `early` above it. */
  lateBankSize: 6,
  early: { ...EXPERT_SAMPLING, staticEvalError: 0.025, roundCount: 1, nodeBudget: 64_000 },
  late: { ...EXPERT_SAMPLING, staticEvalError: 0.08, roundCount: 6, nodeBudget: 460_000 },
  /** For the endgames that rollouts reach, and for each unproven move of an endgame at the root. */
  leafSearch: { cutoffMargin: 0.15, maxEvaluations: 300 },
  rootSearch: { cutoffMargin: 0.05, maxEvaluations: 1000 },
  /** In nodes: for the proofs of an endgame at the root, and for shortening a proven win. */
  solverNodeBudget: 50_000,
  shorteningNodeBudget: 10_000,
  /** Whether the other moves are proved and estimated after the first proven win. */
  provesAllMoves: false,
};

export type SearchParams = Readonly<typeof EXPERT_PARAMS>;

const COACH_SAMPLING = { eliminationZ: 2.5, minRollouts: 80, maxRollouts: 600 };

/** The coach assumes an expert opponent, and needs a figure for every move. */
export const COACH_PARAMS: SearchParams = {
  ...EXPERT_PARAMS,
  scriptedPrior: 0,
  isHandSizeCapped: false,
  early: { ...EXPERT_PARAMS.early, ...COACH_SAMPLING, nodeBudget: 120_000, extraNodeBudget: 300_000 },
  late: { ...EXPERT_PARAMS.late, ...COACH_SAMPLING, nodeBudget: 500_000, extraNodeBudget: 800_000 },
  solverNodeBudget: 400_000,
  shorteningNodeBudget: 60_000,
  provesAllMoves: true,
};
