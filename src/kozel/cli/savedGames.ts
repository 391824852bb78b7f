// What the program asks of the saved games: to open one, to start saving one, and to point to one.

import type { Options } from "../../console/Options";
import { printLine } from "../../console/program";
import { catchRefusal, Refusal } from "../../util/errors";
import { formatCount } from "../../util/strings";
import { type GameKind, type KozelConfig, parseStoredConfig } from "../config";
import type { KozelGame } from "../KozelGame";
import type { Timeline } from "../rules/Timeline";
import { createEntry, type Entry, restoreFirstFinish, restoreTimeline } from "../storage/entry";
import { Autosave } from "./Autosave";
import { gameStore } from "./stores";

export type SavedGame = { readonly config: KozelConfig; readonly entry: Entry; readonly timeline: Timeline };

const MAX_GAME_NUMBER = 999_999_999;

/** Returns `option` as it applies to entries of `kind`. */
export function formatOption(kind: GameKind, option: string): string {
  return kind === "puzzle" ? `--puzzle --${option}` : `--${option}`;
}

/** For a question that a game can do without. If the store is unusable, the first save reports it. */
function queryOrFalse(query: () => boolean): boolean {
  return catchRefusal(query, () => false);
}

export function isSeedSaved(kind: GameKind, seed: number): boolean {
  return queryOrFalse(() => gameStore.hasSeed(kind, seed));
}

/** Returns the game that --game selects, or without it the one for --continue. */
export function openSavedGame(kind: GameKind, options: Options): SavedGame {
  const number = options.getInteger("game", 1, MAX_GAME_NUMBER);
  const entry = number
    ? gameStore.listEntries(kind, 1, number - 1).at(0)
    : gameStore.findUnfinishedEntry(kind);
  if (!entry && number)
    throw new Refusal(
      `--game ${number} is not among your ${formatCount(gameStore.countEntries(kind), `saved ${kind}`)}`,
    );
  if (!entry)
    throw new Refusal(
      `--continue found no unfinished ${kind}; ${formatOption(kind, "games")} lists the saved ones`,
    );
  const timeline = number ? restoreFirstFinish(entry) : restoreTimeline(entry);
  return { config: { ...parseStoredConfig(entry.options), moves: timeline.record.moves }, entry, timeline };
}

export function resumeAutosave(game: KozelGame, { entry }: SavedGame): Autosave {
  return new Autosave(gameStore, game, entry, printLine);
}

/** Starts to save a game that was dealt from options, and points to any saved game that the user may want instead. */
export function startAutosave(game: KozelGame, config: KozelConfig, isCounted: boolean): Autosave {
  const autosave = new Autosave(gameStore, game, createEntry(config, game.record, isCounted), printLine);
  const { kind } = autosave.entry;
  const isLastUnfinished = (): boolean =>
    gameStore.listEntries(kind, 1).some(({ id, isOver }) => !isOver && id !== autosave.entry.id);
  if (queryOrFalse(() => autosave.joinSavedEntry()))
    printLine(`You have played this ${kind} before: redo returns to it.`);
  if (queryOrFalse(isLastUnfinished))
    printLine(`Your last ${kind} is unfinished: ${formatOption(kind, "continue")} takes it up.`);
  return autosave;
}

/** Points to --continue, if that would open the game of `autosave` as it stands. */
export function printContinueNotice({ entry, isSaved }: Autosave): void {
  const isNextToContinue = (): boolean => {
    const unfinished = gameStore.findUnfinishedEntry(entry.kind);
    return unfinished?.id === entry.id && unfinished.moves === entry.moves;
  };
  if (isSaved && queryOrFalse(isNextToContinue))
    printLine(`This ${entry.kind} is saved: ${formatOption(entry.kind, "continue")} takes it up.`);
}
