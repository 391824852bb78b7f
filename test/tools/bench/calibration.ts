// A reliability table: the chances that hints state, against the games won by following them.

import { Random } from "../../../src";
import { calibrateWinProbability } from "../../../src/kozel/coach/calibration";
import { computeSum, Z_95 } from "../../../src/util/statistics";
import { type FollowedGame, followEndgameHints, followHints } from "../followHints";
import { drawSeeds, SEEDS } from "../opponents";
import { formatPercent, printHeading, printResult, scaleSampleSize } from "./measure";

const BIN_COUNT = 5;

function printReliabilityTable(title: string, followedGames: readonly FollowedGame[]): void {
  const games = followedGames.map(({ estimates, hasWon }) => ({
    chances: estimates.map(({ winProbability, estimator }) =>
      calibrateWinProbability(winProbability, estimator),
    ),
    result: Number(hasWon),
  }));
  printHeading(`${title}, in ${games.length} games`);
  printResult("games won", formatPercent(computeSum(games.map(({ result }) => result)) / games.length));
  for (let bin = 0; bin < BIN_COUNT; bin++) {
    const binChances = games.map(({ chances }) =>
      chances.filter((chance) => Math.floor(BIN_COUNT * chance) === bin),
    );
    const hintCount = binChances.flat().length;
    if (hintCount === 0) continue;
    const meanChance = computeSum(binChances.flat()) / hintCount;
    const winRate =
      computeSum(games.map(({ result }, index) => result * binChances[index].length)) / hintCount;
    // The hints of one game share its result, so the game is the sampling unit.
    const residuals = games.map(({ result }, index) =>
      computeSum(binChances[index].map((chance) => result - chance - (winRate - meanChance))),
    );
    const margin = (Z_95 * Math.hypot(...residuals)) / hintCount;
    const figures = `stated ${formatPercent(meanChance)}, won ${formatPercent(winRate)} ±${(100 * margin).toFixed(1)}`;
    printResult(`${20 * bin} to ${20 * bin + 20}%: ${hintCount} hints`, figures);
  }
}

export function benchmarkCalibration(scale: number): void {
  const random = new Random(SEEDS.calibrationCheck);
  printReliabilityTable(
    "Following every hint against the expert",
    drawSeeds(random, scaleSampleSize(400, scale)).map(followHints),
  );
  printReliabilityTable(
    "Following the hints from the endgame on",
    drawSeeds(random, scaleSampleSize(5000, scale)).map(followEndgameHints),
  );
}
