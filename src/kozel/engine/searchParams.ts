// The tuned numbers of the root search. `npm run tune` tries other values.

const EXPERT_SAMPLING = { eliminationZ: 1.7, minRollouts: 0, maxRollouts: 400, extraNodeBudget: 0 };

export const EXPERT_PARAMS = {
  /** The prior probability that the opponent follows the simple policy. */
  simplePrior: 0.05,
  /** Whether the root excludes a take above the hand-size cap, unless a proof calls for it. */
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
  simplePrior: 0,
  isHandSizeCapped: false,
  early: { ...EXPERT_PARAMS.early, ...COACH_SAMPLING, nodeBudget: 120_000, extraNodeBudget: 300_000 },
  late: { ...EXPERT_PARAMS.late, ...COACH_SAMPLING, nodeBudget: 500_000, extraNodeBudget: 800_000 },
  solverNodeBudget: 400_000,
  shorteningNodeBudget: 60_000,
  provesAllMoves: true,
};
