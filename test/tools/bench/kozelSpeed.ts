import { KozelGame, playMatch, Random, simplePlayer } from "../../../src";
import { Position } from "../../../src/kozel/rules/Position";
import { dealRandomPosition, selectRandomMove } from "../randomPlay";
import {
  computeMedian,
  formatStartRatio,
  measureTime,
  printHeading,
  printResult,
  scaleSampleSize,
} from "./measure";

/** Returns millions of moves a second in random self-play, excluding the deals. */
function measureRulesSpeed(random: Random): number {
  const deals = Array.from({ length: 1000 }, () => dealRandomPosition(random));
  const position = new Position();
  let moveCount = 0;
  const elapsed = measureTime(() => {
    for (let index = 0; index < 20_000; index++) {
      for (position.assign(deals[index % deals.length]); position.winner === undefined; moveCount++)
        position.applyMove(selectRandomMove(position, random));
    }
  });
  return moveCount / elapsed / 1000;
}

function playSimpleGame(seed: number): void {
  const game = new KozelGame({ seed });
  while (game.winner === undefined) {
    game.drawTable();
    game.play(simplePlayer(game.getView()));
  }
}

export function benchmarkKozelSpeed(scale: number): void {
  printHeading("Kozel through its classes");
  const runCount = scale < 1 ? 3 : 21;
  const random = new Random(3);
  const speed = computeMedian(Array.from({ length: runCount }, () => measureRulesSpeed(random)));
  printResult(
    "the rules, in random self-play",
    `${speed.toFixed(1)} million moves a second, median of ${runCount}`,
  );
  printResult(
    "a whole game",
    formatStartRatio(runCount, (seed) => measureTime(() => playSimpleGame(seed))),
  );
  const playLowestCard: typeof simplePlayer = ({ legal, leading }) => legal[0] ?? (leading ? "done" : "take");
  const { results } = playMatch(playLowestCard, playLowestCard, scaleSampleSize(100_000, scale), 1);
  printResult(
    `a match of ${results.length} games`,
    `${(process.memoryUsage().heapUsed / 2 ** 20).toFixed(0)} MB of heap in use`,
  );
}
