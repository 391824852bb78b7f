// The status line of a long task.

import type { GameConsole } from "../../console/GameConsole";

/** Shows `fraction` as a percentage, and erases the line when it reaches 1. */
export function showProgress(console: GameConsole, label: string, fraction: number): void {
  console.status?.(fraction < 1 ? `${label}: ${Math.floor(100 * fraction)}%` : "");
}
