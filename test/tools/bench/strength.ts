import { expertPlayer, type GameResult, LEVELS, playMatch, Random, USER } from "../../../src";
import { hasChoice } from "../../../src/kozel/rules/types";
import { computeMean } from "../../../src/util/statistics";
import { createOpponent, formatMatchResult, runTimedMatch, SEEDS } from "../opponents";
import { formatPercent, formatTimes, printHeading, printResult, scaleSampleSize } from "./measure";

/** The number of games against each opponent. */
const GAME_COUNTS = {
  simple: 1000,
  strong: 400,
  expert: 200,
  "late expert": 100,
  "10% random": 400,
  "saves trumps": 400,
  "saves trumps to bank 0": 100,
  "no cap": 200,
  "takes all to bank 12": 100,
  "takes all to bank 6": 100,
  "takes all to bank 4": 100,
};
/** In cards and in rounds. */
const [LARGE_HAND_SIZE, LONG_GAME_LENGTH] = [15, 35];

/** Formats how often the first strategy holds a large hand, and how often a game is long. */
function formatGameShapes(results: readonly GameResult[]): string {
  const shapes = results.map(({ record }) => {
    const isLarge = [...record.getPreviousRecords(), record].some(
      (ply) => ply.getView(USER).hand.length >= LARGE_HAND_SIZE,
    );
    return [isLarge, record.round > LONG_GAME_LENGTH];
  });
  return [0, 1]
    .map((index) => formatPercent(computeMean(shapes.map((shape) => Number(shape[index])))))
    .join(" and ");
}

export function benchmarkStrength(scale: number): void {
  printHeading("The Kozel expert's wins, with 95% margins");
  const replyTimes = Object.entries(GAME_COUNTS).flatMap(([name, gameCount]) => {
    const opponent = createOpponent(name, new Random(1));
    const match = runTimedMatch(
      expertPlayer(1),
      opponent,
      scaleSampleSize(gameCount, scale),
      SEEDS.benchmark,
    );
    printResult(`against ${name}`, formatMatchResult(match.result));
    if (name === "simple" || name === "expert")
      printResult(
        `  ${LARGE_HAND_SIZE} cards, and over ${LONG_GAME_LENGTH} rounds`,
        formatGameShapes(match.result.results),
      );
    return match.replyTimes;
  });
  printResult("a reply with a choice", formatTimes(replyTimes));

  printHeading("The middle levels");
  const [casual, strong] = [LEVELS.casual(1), LEVELS.strong()];
  const gameCount = scaleSampleSize(2000, scale);
  const casualMatch = playMatch(casual, LEVELS.simple(), gameCount, SEEDS.benchmark);
  printResult("casual against simple", formatMatchResult(casualMatch));
  printResult(
    "strong against casual",
    formatMatchResult(playMatch(strong, casual, gameCount, SEEDS.benchmark)),
  );
  const differences = casualMatch.results.slice(0, 200).flatMap(({ record }) =>
    record
      .getPreviousRecords()
      .map((ply) => ply.getView())
      .filter((view) => view.seat === USER && view.bankSize > 1 && hasChoice(view))
      .map((view) => Number(casual(view) !== strong(view))),
  );
  printResult(
    "choices in which they differ, at bank > 1",
    `${formatPercent(computeMean(differences))} of ${differences.length}`,
  );
}
