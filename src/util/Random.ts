import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { validateArgument, validateInteger } from "./validation";

export const MAX_SEED = 2 ** 32 - 1;

export function validateSeed(seed: number): void {
  validateInteger("seed", seed, 0, MAX_SEED);
}

export function generateSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** A seeded pseudorandom number generator. */
export class Random {
  // Mersenne Twister, because the smaller generators give correlated first outputs for adjacent seeds.
  private readonly generator: ReturnType<typeof mersenne>;

  /** Each `stream` of one `seed` is an independent sequence. */
  constructor(seed: number = generateSeed(), stream: number = 0) {
    validateSeed(seed);
    validateInteger("stream", stream, -MAX_SEED, MAX_SEED);
    this.generator = mersenne(seed ^ Math.imul(stream, 0x9e3779b9));
  }

  /** Returns a uniform integer in [0, limit). */
  nextInt(limit: number): number {
    validateInteger("limit", limit, 1, MAX_SEED + 1);
    return uniformInt(this.generator, 0, limit - 1);
  }

  /** Returns a uniform number in [0, 1). */
  nextFloat(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }

  /** Returns an index of `weights`, with probability proportional to its weight. */
  sampleIndex(weights: readonly number[]): number {
    const total = Array.isArray(weights)
      ? weights.reduce((sum, weight) => (weight >= 0 ? sum + weight : NaN), 0)
      : NaN;
    validateArgument(
      "weights",
      weights,
      Number.isFinite(total) && total > 0,
      "an array of numbers, none negative and not all 0",
    );
    let remainder = this.nextFloat() * total;
    let index = 0;
    while (index < weights.length - 1 && (remainder -= weights[index]) >= 0) index++;
    return index;
  }
}
