// The types of opponent that the engine models. It is never told which it faces: OpponentModel infers that.

/** Selects the network's output heads, and the policy table, for one type of opponent. */
export enum HeadGroup {
  /** The opponent plays well, and may hoard. */
  StrongOpponent,
  /** The opponent follows the simple policy. */
  SimpleOpponent,
  /** The opponent follows the simple policy, but takes instead of beating with a trump. */
  TrumpSavingOpponent,
}

export const HEAD_GROUPS = [
  HeadGroup.StrongOpponent,
  HeadGroup.SimpleOpponent,
  HeadGroup.TrumpSavingOpponent,
];
