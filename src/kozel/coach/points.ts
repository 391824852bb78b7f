// Chances as they are printed, in percentage points.

import { sumByKey } from "../../util/statistics";
import type { MoveEvaluation, Review } from "./types";

/** Returns the chance as it is printed, in percentage points. An estimate is never 0 or 100. */
export function toPoints({ chance, proved }: Omit<MoveEvaluation, "move">): number {
  const points = Math.round(100 * chance);
  return proved ? points : Math.min(Math.max(points, 1), 99);
}

/** In percentage points: moves this far apart are never "about as good", and any closer ones are. */
export const MIN_SERIOUS_GAP = 5;

/** The points that a game's doubtful moves and mistakes lost, by the name of the idea. */
export type Costs = Readonly<Record<string, number>>;

/** What is stored of a review. */
export type ReviewSummary = { readonly costs: Costs; readonly decisionCount: number };

/** Returns the points that the errors of a review lost, by idea, costliest first. */
export function sumCostsByIdea({ errors }: Review): Costs {
  return sumByKey(errors.map(({ idea = "other", lostPoints }) => [idea, lostPoints]));
}
