// The line of --games that says whether the user is improving.

import { computeSum, sumByKey } from "../../util/statistics";
import type { ReviewSummary } from "../coach/points";

/** In games. */
export const TREND_WINDOW = 10;
const MIN_GAME_COUNT = 3;

function summarizeGames(games: readonly ReviewSummary[]): {
  rate: string;
  decisionCount: number;
  lostPoints: number;
} {
  const lostPoints = computeSum(games.flatMap(({ costs }) => Object.values(costs)));
  const decisionCount = computeSum(games.map((game) => game.decisionCount));
  return { rate: (lostPoints / decisionCount).toFixed(1), decisionCount, lostPoints };
}

/** `games` are the reviewed games that were played without help, latest first. */
export function formatTrend(games: readonly ReviewSummary[]): string {
  if (games.length < MIN_GAME_COUNT)
    return `Progress: it takes ${MIN_GAME_COUNT} reviewed games without help, and you have ${games.length}. Type review after a game, or run --practice.`;
  const latestGames = games.slice(0, TREND_WINDOW);
  const earlierGames = games.slice(TREND_WINDOW);
  const latest = summarizeGames(latestGames);
  const earlier = summarizeGames(earlierGames);
  const loss = `${latest.rate} points lost per decision in your last ${latestGames.length} reviewed games (${latest.decisionCount} decisions)`;
  const comparison =
    earlierGames.length > 0
      ? `, against ${earlier.rate} in the ${earlierGames.length} before (${earlier.decisionCount} decisions)`
      : "";
  const costs = Object.entries(sumByKey(latestGames.flatMap((game) => Object.entries(game.costs))));
  const [idea, points = 0] = costs.find(([name]) => name !== "other") ?? [];
  const ideaText = ` The idea that costs you most: ${idea}, with ${Math.round((100 * points) / latest.lostPoints)}% of the loss.`;
  return `Progress: ${loss}${comparison}.${idea ? ideaText : ""}`;
}
