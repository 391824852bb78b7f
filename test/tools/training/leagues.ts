// The opponents of the two stages of training. Seat 0 always learns, and so does seat 1 unless it has a script.

import { HeadGroup } from "../../../src/kozel/engine/network/HeadGroup";
import { selectTrumpSavingMove } from "../../../src/kozel/engine/rollout/trumpSavingPolicy";
import { END_ROUND, type MoveId, type Position } from "../../../src/kozel/rules/Position";
import { selectSimpleMove } from "../../../src/kozel/rules/simplePolicy";
import type { Random } from "../../../src/util/Random";
import { dealRandomPosition, selectRandomMove } from "../randomPlay";

export interface Player {
  readonly headGroup: HeadGroup;
  readonly isCapped?: boolean;
  /** In win probability: it takes even when that evaluates worse by up to this much. */
  readonly takeBias?: number;
  /** In cards: it takes every lead while the bank is larger. */
  readonly hoardingBankSize?: number;
  readonly script?: (position: Position) => MoveId;
  /** In cards: from a bank of this size, the network replaces `script`, so that a script is not trusted. */
  readonly switchBankSize?: number;
}

export type Matchup = { readonly position: Position; readonly players: readonly [Player, Player] };

/** The fraction of games in which seat 1 has a script. The others are self-play. */
const SCRIPTED_RATE = 0.18;
/** The fraction of those in which it switches to the network, at a bank of up to MAX_SWITCH_BANK_SIZE cards. */
const SWITCH_RATE = 0.3;
const MAX_SWITCH_BANK_SIZE = 8;
/** The fraction of self-play games that start with random takes by one seat, as in human play. */
const RANDOM_START_RATE = 0.15;
const MAX_TAKE_BIAS = 0.03;
/** Fractions of self-play games: in the first stage, seat 1 has no cap, and in the second, it hoards. */
const UNCAPPED_RATE = 0.4;
const TAKE_BIAS_RATE = 0.15;
const TAKE_ALL_RATE = 0.04;
/** In cards: the largest bank at which a seat stops taking every lead, or stops saving its trumps. */
const MAX_HOARDING_BANK_SIZE = 16;
const MAX_TRUMP_SAVING_BANK_SIZE = 8;

const { StrongOpponent, SimpleOpponent, TrumpSavingOpponent } = HeadGroup;

function playRandomStart(position: Position, random: Random): void {
  const [takingSeat, takeRate] = [random.nextInt(2), random.nextFloat()];
  for (let plyCount = random.nextInt(50); plyCount > 0 && position.bankSize > 0; plyCount--) {
    const canTake = position.currentSeat === takingSeat && position.leader !== takingSeat;
    if (canTake && random.nextFloat() < takeRate) position.applyMove(END_ROUND);
    else
      position.applyMove((random.nextFloat() < 0.1 ? selectRandomMove : selectSimpleMove)(position, random));
  }
}

/** Returns the start of a game. `isScripted` says whether seat 1 has a script. */
function sampleStart(random: Random) {
  const position = dealRandomPosition(random);
  const isScripted = random.nextFloat() < SCRIPTED_RATE;
  if (!isScripted && random.nextFloat() < RANDOM_START_RATE) playRandomStart(position, random);
  const switches = isScripted && random.nextFloat() < SWITCH_RATE;
  return {
    position,
    isScripted,
    switchBankSize: switches ? 1 + random.nextInt(MAX_SWITCH_BANK_SIZE) : undefined,
  };
}

const sampleTakeBias = (random: Random) => MAX_TAKE_BIAS * random.nextFloat() ** 2;

/** The game under the hand-size cap. */
function sampleCappedMatchup(random: Random): Matchup {
  const { position, isScripted, switchBankSize } = sampleStart(random);
  const learner = { headGroup: StrongOpponent, isCapped: true };
  if (isScripted) {
    const opponent = { ...learner, script: selectSimpleMove, switchBankSize };
    return { position, players: [{ ...learner, headGroup: SimpleOpponent }, opponent] };
  }
  if (random.nextFloat() >= UNCAPPED_RATE) return { position, players: [learner, learner] };
  // An uncapped seat has other values, so it uses the heads that this stage has no opponent for.
  return {
    position,
    players: [learner, { headGroup: TrumpSavingOpponent, takeBias: sampleTakeBias(random) }],
  };
}

/** The real game, in which no seat has a cap, against every type of opponent and two types of hoarder. */
function sampleUncappedMatchup(random: Random): Matchup {
  const { position, isScripted, switchBankSize } = sampleStart(random);
  const learner = { headGroup: StrongOpponent };
  if (isScripted) {
    const headGroup = random.nextInt(2) === 0 ? SimpleOpponent : TrumpSavingOpponent;
    const bankSize = headGroup === SimpleOpponent ? Infinity : random.nextInt(MAX_TRUMP_SAVING_BANK_SIZE + 1);
    const script = (current: Position) => selectTrumpSavingMove(current, bankSize);
    return { position, players: [{ headGroup }, { ...learner, script, switchBankSize }] };
  }
  const takeBias = random.nextFloat() < TAKE_BIAS_RATE ? sampleTakeBias(random) : undefined;
  const hoardingBankSize =
    random.nextFloat() < TAKE_ALL_RATE ? random.nextInt(MAX_HOARDING_BANK_SIZE + 1) : undefined;
  return { position, players: [learner, { ...learner, takeBias, hoardingBankSize }] };
}

export const LEAGUES = { capped: sampleCappedMatchup, uncapped: sampleUncappedMatchup };
