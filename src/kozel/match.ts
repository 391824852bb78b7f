// Plays two strategies against each other.

import { MAX_SEED, Random } from "../util/Random";
import { estimateMean, Z_95 } from "../util/statistics";
import { validateArgument, validateType } from "../util/validation";
import { KozelGame } from "./KozelGame";
import { applyStrategy } from "./players/applyStrategy";
import type { GameRecord } from "./rules/GameRecord";
import { type Move, type Seat, SEATS, type Strategy } from "./rules/types";

/** One game of a match, from the first strategy's side. It stores only the moves, so that a long match is small. */
export class GameResult {
  readonly won: boolean;
  readonly #moves: readonly Move[];

  /** `seed` is the deal's, and `seat` is the first strategy's. */
  constructor(
    readonly seed: number,
    readonly seat: Seat,
    record: GameRecord,
  ) {
    this.won = record.winner === seat;
    this.#moves = record.moves;
  }

  /** The game, with the first strategy in the user's seat. */
  get record(): GameRecord {
    const deal = KozelGame.dealCards({ seed: this.seed });
    return (this.seat === 0 ? deal : deal.withSeatsSwapped()).withMoves(this.#moves);
  }
}

export interface MatchResult {
  readonly games: number;
  /** The first strategy's win rate, from 0 to 1. */
  readonly share: number;
  /** The 95% margin of error of `share`. */
  readonly margin: number;
  /** In the order played. */
  readonly results: readonly GameResult[];
}

function playDeal(first: Strategy, second: Strategy, seed: number, firstSeat: Seat): GameRecord {
  validateType("first", first, "function");
  validateType("second", second, "function");
  let record = KozelGame.dealCards({ seed });
  while (record.winner === undefined) {
    const isFirst = record.currentSeat === firstSeat;
    try {
      record = applyStrategy(isFirst ? first : second, record);
    } catch (cause) {
      const location = `move ${record.moves.length + 1} of seed ${seed}, in seat ${record.currentSeat}`;
      const message = `failed at ${location}: ${cause instanceof Error ? cause.message : cause}`;
      throw new Error(`the ${isFirst ? "first" : "second"} strategy ${message}`, { cause });
    }
  }
  return record;
}

/** Plays the deal of `seed` to its end, with `first` in the user's seat. */
export function playGame(first: Strategy, second: Strategy, seed: number): GameRecord {
  return playDeal(first, second, seed, 0);
}

/** Plays each deal from both seats, which reduces the variance. */
export function playMatch(first: Strategy, second: Strategy, games: number, seed: number): MatchResult {
  const isValidCount = Number.isInteger(games) && games > 0 && games % 2 === 0;
  validateArgument("games", games, isValidCount, "even, and 2 or more");
  const random = new Random(seed);
  const pairs = Array.from({ length: games / 2 }, () => {
    const dealSeed = random.nextInt(MAX_SEED + 1);
    return SEATS.map((seat) => new GameResult(dealSeed, seat, playDeal(first, second, dealSeed, seat)));
  });
  // The two games of a deal are correlated, so the deal is the sampling unit.
  const { mean, standardError } = estimateMean(pairs.map(([a, b]) => (Number(a.won) + Number(b.won)) / 2));
  // The rule of three bounds the margin when the sample variance is zero.
  const margin = Math.min(Math.max(Z_95 * standardError, 3 / games), 1);
  return { games, share: mean, margin, results: pairs.flat() };
}
