// Whether the errors of a review are real, and whether they have a reason.

import { advise, assess, KozelGame, playGame, Random, strongPlayer } from "../../../src";
import { computeMean } from "../../../src/util/statistics";
import { createOpponent, drawSeeds, SEEDS } from "../opponents";
import { measurePlayoutLoss } from "../playouts";
import { computeMedian, formatPercent, printHeading, printResult, scaleSampleSize } from "./measure";

const USERS = ["simple", "casual"];
/** In percentage points. */
const [MAX_FALSE_LOSS, MIN_REAL_LOSS] = [2.5, 5];

const formatRms = (values: readonly number[]) =>
  `${Math.sqrt(computeMean(values.map((value) => value ** 2))).toFixed(1)} points, of ${values.length}`;
const formatFraction = (flags: readonly boolean[]) =>
  `${formatPercent(computeMean(flags.map(Number)))} of ${flags.length}`;

export function benchmarkGrades(scale: number): void {
  const random = new Random(SEEDS.benchmark, 5);
  const seeds = drawSeeds(random, scaleSampleSize(100, scale));
  printHeading(`The errors of simple and casual users, in ${seeds.length} games against strong`);
  const errors = seeds.flatMap((seed, index) => {
    const record = playGame(createOpponent(USERS[index % USERS.length], random), strongPlayer(), seed);
    return assess(record, seed).errors.map((error) => ({ ...error, seed, record }));
  });

  const earlyErrors = errors.filter(({ view }) => view.bankSize > 6);
  const losses = earlyErrors.map(({ view, best, played }) =>
    measurePlayoutLoss(view, best.move, played.move),
  );
  printResult(
    "bank above 6: under 2.5 in playouts",
    formatFraction(losses.map((loss) => loss < MAX_FALSE_LOSS)),
  );
  printResult("  5 or more in playouts", `${losses.filter((loss) => loss >= MIN_REAL_LOSS).length}`);
  printResult(
    "  rms error of the stated cost",
    formatRms(losses.map((loss, index) => earlyErrors[index].lostPoints - loss)),
  );

  const seedGaps = errors
    .filter(({ view }) => view.bankSize >= 2 && view.bankSize <= 6)
    .map(({ record, moveIndex, played, lostPoints, seed }) => {
      const game = new KozelGame({ record: record.getPreviousRecords()[moveIndex] });
      const { best, asked = best } = advise(game, (seed + 1) % 2 ** 32, played.move);
      return lostPoints - 100 * (best.chance - asked.chance);
    });
  printResult("bank 2 to 6: rms between two seeds", formatRms(seedGaps));

  const reasons = errors.map(({ why }) => (why.kind === "better" ? why.reason : undefined));
  const wordCounts = reasons.flatMap((reason) => reason?.text.split(" ").length ?? []);
  printResult(
    "errors with a reason or a proof",
    formatFraction(errors.map(({ why }, index) => why.kind === "refuted" || reasons[index] !== undefined)),
  );
  printResult("words in a reason", `median ${computeMedian(wordCounts)}, most ${Math.max(...wordCounts)}`);
}
