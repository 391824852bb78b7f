// Chances as they are printed, in percentage points.

import type { MoveEvaluation } from "./types";

/** Returns the chance as it is printed, in percentage points. An estimate is never 0 or 100. */
export function toPoints({ chance, proved }: MoveEvaluation): number {
  const points = Math.round(100 * chance);
  return proved ? points : Math.min(Math.max(points, 1), 99);
}
