// The consistency and the speed of hints, reviews and puzzles.

import { advise, assess, type GameRecord, KozelGame, playGame, Random, USER } from "../../../src";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";
import { hasChoice } from "../../../src/kozel/rules/types";
import { formatHint } from "../../../src/kozel/text/advice";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatReview } from "../../../src/kozel/text/reviewText";
import { wrapProse } from "../../../src/util/wrapText";
import { findHintContradictions, findReviewContradictions } from "../contradictions";
import { createOpponent, drawSeeds, SEEDS } from "../opponents";
import {
  formatPercent,
  formatTimes,
  measureTime,
  printHeading,
  printResult,
  scaleSampleSize,
} from "./measure";

/** A user who takes often makes the long games and large endgames that are slowest to analyse. */
const USERS = ["10% random", "casual", "takes often", "leads pairs"];
const COMPUTERS = ["strong", "simple", "casual"];
/** Every decision with a bank of up to 8 gets a hint, and this fraction of the others. */
const EARLY_HINT_RATE = 0.3;

const formatter = new CardFormatter();

export function playSampleGame(index: number, random: Random): GameRecord {
  const [user, computer] = [USERS, COMPUTERS].map((names) =>
    createOpponent(names[index % names.length], random),
  );
  return playGame(user, computer, random.nextInt(2 ** 32));
}

function benchmarkHints(hintCount: number, random: Random): void {
  const [times, contradictions]: [number[], string[]] = [[], []];
  for (let seed = 0; times.length < hintCount; seed++) {
    for (const record of playSampleGame(seed, random).getPreviousRecords()) {
      const view = record.getView();
      if (view.seat !== USER || !hasChoice(view) || times.length === hintCount) continue;
      if (view.bankSize > 8 && random.nextFloat() >= EARLY_HINT_RATE) continue;
      const startTime = performance.now();
      const hint = advise(new KozelGame({ record }), seed);
      const text = wrapProse(formatHint(hint, { view, formatter }));
      times.push(performance.now() - startTime);
      contradictions.push(...findHintContradictions(hint, text));
    }
  }
  printResult("a hint", formatTimes(times));
  printResult("  contradictions", [contradictions.length, ...new Set(contradictions)].join("; "));
}

function benchmarkReviews(reviewCount: number, random: Random): void {
  const [times, contradictions, grades]: [number[], string[], string[]] = [[], [], []];
  for (let seed = 0; seed < reviewCount; seed++) {
    const record = playSampleGame(seed, random);
    const startTime = performance.now();
    const review = assess(record, seed);
    const text = wrapProse(formatReview(review, formatter, undefined, true));
    times.push(performance.now() - startTime);
    contradictions.push(...findReviewContradictions(review, text));
    grades.push(...review.verdicts.map(({ grade }) => grade));
  }
  const unclearRate = grades.filter((grade) => grade === "unclear").length / grades.length;
  printResult("a review", formatTimes(times));
  printResult("  contradictions", [contradictions.length, ...new Set(contradictions)].join("; "));
  printResult("  decisions graded unclear", `${formatPercent(unclearRate)} of ${grades.length}`);
}

export function benchmarkCoach(scale: number): void {
  printHeading("The coach");
  const random = new Random(SEEDS.benchmark, 1);
  benchmarkHints(scaleSampleSize(2000, scale), random);
  benchmarkReviews(scaleSampleSize(150, scale), random);
  const seeds = drawSeeds(random, scaleSampleSize(1000, scale));
  printResult("finding a puzzle", formatTimes(seeds.map((seed) => measureTime(() => createPuzzle(seed)))));
}
