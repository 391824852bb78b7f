// A run of drills from the errors in the user's saved games.

import type { GameConsole } from "../../console/GameConsole";
import { printLine } from "../../console/program";
import { type ExitReason, runUntilExit } from "../../console/Prompter";
import { prefixRefusal, Refusal } from "../../util/errors";
import { formatLocalDate } from "../../util/localTime";
import { formatCount } from "../../util/strings";
import { wrapProse } from "../../util/wrapText";
import { assess } from "../coachApi";
import { parseStoredConfig } from "../config";
import { KozelGame } from "../KozelGame";
import { USER } from "../rules/types";
import { parseRow, replayStoredPath } from "../storage/entryRow";
import { createDrills, type StoredDrill } from "../storage/PracticeStore";
import { Drill } from "./Drill";
import { DrillSession } from "./DrillSession";
import type { SavedGames } from "./SavedGames";
import { showProgress } from "./statusLine";

const MAX_DRILL_COUNT = 10;
/** It allows for drills that are dropped or cannot be read. */
const MAX_CANDIDATE_COUNT = 100;
const MAX_REVIEWED_GAME_COUNT = 10;

const INTRO_TEXT = `Find a better move than you did in these positions from your own games.
Type a card, or press Enter to end a round. You can also type help or quit.`;
const NO_DRILL_TEXT =
  "No drill is due. Drills come from the errors in your finished games, so play one, or try --puzzle.";

/** Reviews the last games that have no stored review, and returns their drills, in case those are not stored. */
function reviewLastGames(savedGames: SavedGames, console: GameConsole): StoredDrill[] {
  const rows = savedGames.practice.listUnreviewedRows(MAX_REVIEWED_GAME_COUNT);
  const entries = rows.flatMap((row) => savedGames.skipIfDamaged(() => parseRow(row)));
  return entries.flatMap((entry, index) => {
    const record = replayStoredPath(entry, entry.finishMoves ?? "");
    const onProgress = (fraction: number): void =>
      showProgress(console, "Reviewing", (index + fraction) / entries.length);
    const review = assess(record, parseStoredConfig(entry.options).seed, onProgress);
    if (index === entries.length - 1) onProgress(1);
    savedGames.saveReview(entry, record, review);
    return createDrills(entry, record, review);
  });
}

/** Throws a Refusal that names the drill, unless its moves are legal and end with the user's. */
function openDrill(stored: StoredDrill, ascii: boolean, colour?: boolean): { game: KozelGame; drill: Drill } {
  return prefixRefusal(`the drill at ${stored.position} cannot be read`, () => {
    const played = replayStoredPath(stored, stored.moves).withoutResignation();
    const record = played.getPreviousRecords().at(-1);
    if (record?.currentSeat !== USER) throw new Refusal("it has no move of yours");
    const game = new KozelGame({ record, ascii, colour });
    const { seed } = parseStoredConfig(stored.options);
    return { game, drill: new Drill(record, played.moves[record.moves.length], seed, game.formatter) };
  });
}

/** Plays the drills that are due, and adds whether each was solved to `results`. */
function playDrills(savedGames: SavedGames, console: GameConsole, ascii: boolean, results: boolean[]): void {
  const { practice } = savedGames;
  const newDrills = reviewLastGames(savedGames, console);
  for (const stored of practice.listDueDrills(formatLocalDate(new Date()), MAX_CANDIDATE_COUNT, newDrills)) {
    if (results.length === MAX_DRILL_COUNT) return;
    const [opened] = savedGames.skipIfDamaged(() => openDrill(stored, ascii, console.colour));
    if (opened === undefined) continue;
    if (!opened.drill.isStillError()) {
      savedGames.write(stored.position, "drill", () => practice.retireDrill(stored));
      continue;
    }
    const saveTry = (isSolved: boolean): void => {
      const today = formatLocalDate(new Date());
      savedGames.write(stored.position, "result", () => practice.saveTry(stored, today, isSolved));
    };
    if (results.length === 0) console.print(wrapProse(`${INTRO_TEXT}\n`, console.columns));
    console.print(`Practice: drill ${results.length + 1}.`);
    results.push(new DrillSession(opened.game, opened.drill, console, saveTry).play());
  }
}

export function runPractice(savedGames: SavedGames, ascii: boolean = false): ExitReason {
  const console = savedGames.createConsole();
  const results: boolean[] = [];
  const exitReason = runUntilExit(() => playDrills(savedGames, console, ascii, results));
  if (exitReason === "end of input") printLine("The input ended before the drills were over.", console);
  const tally = `You solved ${results.filter(Boolean).length} of ${formatCount(results.length, "drill")}.`;
  console.print(
    wrapProse(exitReason === "finished" && results.length === 0 ? NO_DRILL_TEXT : tally, console.columns),
  );
  return exitReason;
}
