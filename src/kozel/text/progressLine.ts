// The line of --games that says whether the user is improving.

import { computeSum, sumByKey } from "../../util/statistics";
import { formatCount } from "../../util/strings";
import type { Costs } from "../coach/points";

/** In games. */
export const PROGRESS_WINDOW = 10;
const MIN_GAME_COUNT = 3;

function computePointsPerGame(games: readonly Costs[]): number {
  return Math.round(computeSum(games.flatMap(Object.values)) / games.length);
}

/** `games` has the points lost by idea in each reviewed game that was played without help, latest first. */
export function formatProgress(games: readonly Costs[]): string {
  if (games.length < MIN_GAME_COUNT)
    return `Progress: it takes ${MIN_GAME_COUNT} reviewed games without hint or undo, and you have ${games.length}. Type review after a game, or run --practice.`;
  const latestGames = games.slice(0, PROGRESS_WINDOW);
  const earlierGames = games.slice(PROGRESS_WINDOW);
  const comparison =
    earlierGames.length > 0
      ? `, against ${computePointsPerGame(earlierGames)} in the ${earlierGames.length} before`
      : "";
  const idea = Object.keys(sumByKey(latestGames.flatMap(Object.entries))).find((name) => name !== "other");
  const loss = `${formatCount(computePointsPerGame(latestGames), "point")} lost per game in your last ${latestGames.length} reviewed games`;
  return `Progress: ${loss}${comparison}.${idea ? ` The idea that costs you most: ${idea}.` : ""}`;
}
