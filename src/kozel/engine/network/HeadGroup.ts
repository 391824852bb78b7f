// The kinds of opponent that the expert allows for. It is never told which it faces: Belief weighs them up.

/** Plays well; plays low cards with quirks and slips; always plays its lowest card. */
export const [SHARP, CARELESS, LOWEST] = [0, 1, 2];
export const OPPONENT_TYPES: readonly number[] = [SHARP, CARELESS, LOWEST];

/** The network has a part to play against each kind, and one more: a sharp opponent who has no restraint. */
export const UNCAPPED_HEAD = OPPONENT_TYPES.length;
export const HEAD_GROUP_COUNT = UNCAPPED_HEAD + 1;

/** How likely each kind is at the deal. Good play often looks careless, so CARELESS needs strong evidence. */
export const PRIORS: readonly number[] = [0.83, 0.02, 0.15];

/**
 * How often each kind turns out to play the end of the game well. Without this doubt the network learns to
 * count on a careless endgame, and anyone who counts cards then beats it.
 */
export const STRONG_ENDGAME_PROBABILITY: readonly number[] = [1, 0.6, 0.3];
