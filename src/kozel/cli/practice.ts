// --practice: a run of drills from the errors in the user's saved games.

import { standardConsole } from "../../console/GameConsole";
import { type ExitReason, Prompter, runUntilExit } from "../../console/Prompter";
import { isInteractive } from "../../console/stdio";
import { catchRefusal } from "../../util/errors";
import { formatLocalDate } from "../../util/localTime";
import { formatCount } from "../../util/strings";
import { assess } from "../coachApi";
import { KozelGame } from "../KozelGame";
import { formatPositionKey, replayMoves } from "../storage/entry";
import type { Drill } from "../storage/PracticeStore";
import { DRILL_HELP_TEXT } from "../text/helpText";
import { DrillSession } from "./DrillSession";
import { showProgress } from "./progress";
import { listDrillMoves, storeReview } from "./storedReviews";
import { practiceStore } from "./stores";

const MAX_DRILL_COUNT = 10;
const MAX_REVIEWED_GAME_COUNT = 10;

/** Reviews the last games that have no stored review, and returns the drills of those that it does not store. */
function reviewLastGames(): Drill[] {
  const games = practiceStore.listUnreviewedGames(MAX_REVIEWED_GAME_COUNT);
  let canStore = isInteractive;
  return games.flatMap((game, index) => {
    const record = replayMoves(game, game.finishMoves);
    const review = assess(record, game.seed, (fraction) =>
      showProgress(standardConsole, "Reviewing", (index + fraction) / games.length),
    );
    if (index === games.length - 1) showProgress(standardConsole, "Reviewing", 1);
    canStore &&= storeReview(game.id, review, record);
    if (canStore) return [];
    return listDrillMoves(review).map(({ moveIndex, lostPoints }) => ({
      ...game,
      moveIndex,
      lostPoints,
      solvedCount: 0,
      position: formatPositionKey(record, moveIndex),
    }));
  });
}

function selectDrills(today: string): Drill[] {
  const unstoredDrills = reviewLastGames();
  const drills = [...unstoredDrills, ...practiceStore.listDueDrills(today, MAX_DRILL_COUNT)];
  const distinctDrills = [...new Map(drills.map((drill) => [drill.position, drill])).values()];
  return distinctDrills
    .sort((a, b) => a.solvedCount - b.solvedCount || b.lostPoints - a.lostPoints)
    .slice(0, MAX_DRILL_COUNT);
}

function createDrillSession(drill: Drill, ascii: boolean, prompter: Prompter): DrillSession {
  const finish = replayMoves(drill, drill.finishMoves);
  const game = new KozelGame({
    record: finish.getPreviousRecords()[drill.moveIndex],
    ascii,
    colour: standardConsole.colour,
  });
  return new DrillSession(game, finish.moves[drill.moveIndex], drill.seed, prompter);
}

export function runPractice(ascii: boolean): ExitReason {
  const prompter = new Prompter(standardConsole, DRILL_HELP_TEXT);
  const today = formatLocalDate(new Date());
  const drills = selectDrills(today);
  if (drills.length === 0) {
    prompter.printProse(
      "No drill is due. Drills come from the errors in your finished games, so play one, or try --puzzle.",
    );
    return "finished";
  }
  prompter.printProse(
    "Find a better move than you did in these positions from your own games.\nType a card, or press Enter to end a round. You can also type help or quit.",
  );
  const results: boolean[] = [];
  const exitReason = runUntilExit(() => {
    for (const [index, drill] of drills.entries()) {
      const session = createDrillSession(drill, ascii, prompter);
      prompter.printProse(`\nPractice: drill ${index + 1} of ${drills.length}.`);
      const isSolved = session.play();
      results.push(isSolved);
      if (isInteractive)
        catchRefusal(
          () => practiceStore.saveDrillResult(drill, isSolved ? today : null),
          ({ message }) => prompter.printLine(`This result cannot be saved: ${message}`),
        );
    }
  });
  if (exitReason === "end of input") prompter.printLine("The input ended before the drills were over.");
  prompter.printProse(
    `\nYou solved ${results.filter(Boolean).length} of ${formatCount(results.length, "drill")}.`,
  );
  return exitReason;
}
