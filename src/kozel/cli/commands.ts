// The commands that a game and a drill share. None of them changes the position.

import type { KozelGame } from "../KozelGame";
import type { Move } from "../rules/types";
import { formatHistory } from "../text/events";
import { parseMove } from "../text/notation";
import { formatCardLocations } from "../text/table";
import { loadGuide } from "./lazyModules";

/** The verbs are those of a printed hint, which a user may type back. */
const HINT_PATTERN = /^hint(?: (?:lead |add |beat (?:.+ )?with |beat )?(.+))?$/;

/** An empty line ends the round. */
export function parseTypedMove(line: string, game: KozelGame): Move {
  const { leading, legal } = game.getView();
  if (line === "") return leading ? "done" : "take";
  return parseMove(line, legal, game.formatter);
}

/** Returns undefined unless `line` asks for a hint. `move` is the one that it asks about, if any. */
export function parseHintCommand(line: string, game: KozelGame): { move: Move | undefined } | undefined {
  const match = HINT_PATTERN.exec(line);
  return match ? { move: match[1] === undefined ? undefined : parseTypedMove(match[1], game) } : undefined;
}

/** Returns the output of sort, seen, history or guide, or undefined for any other line. */
export function executeDisplayCommand(
  line: string,
  game: KozelGame,
  columns: number | undefined,
): string | undefined {
  if (line === "sort") return `Your cards are now in ${game.sortHand()} order.`;
  if (line === "seen") return formatCardLocations(game.getView(), game.formatter, columns);
  if (line === "history") return formatHistory(game.getView().history, game.formatter);
  return line === "guide" ? loadGuide().formatGuide(game.formatter) : undefined;
}
