// Stores the review of a first finish, with the drills that its errors give.

import { printLine } from "../../console/program";
import { catchRefusal } from "../../util/errors";
import { sumCostsByIdea } from "../coach/points";
import type { Review } from "../coach/types";
import type { GameRecord } from "../rules/GameRecord";
import { type Entry, serializeMoves } from "../storage/entry";
import type { Autosave } from "./Autosave";
import { practiceStore } from "./stores";

/** In percentage points. */
const MIN_DRILL_LOSS = 10;

export function listDrillMoves({ errors }: Review): Review["errors"] {
  return errors.filter(({ lostPoints }) => lostPoints >= MIN_DRILL_LOSS);
}

/** Reports a failure in one line, and returns whether the review was stored. */
export function storeReview(entryId: Entry["id"], review: Review, record: GameRecord): boolean {
  const save = (): boolean => {
    practiceStore.saveReview(entryId, record, sumCostsByIdea(review), listDrillMoves(review));
    return true;
  };
  return catchRefusal(save, ({ message }) => {
    printLine(`This review cannot be saved: ${message}`);
    return false;
  });
}

/** Stores `review` if `record` is the first finish of the game of `autosave`. */
export function storeReviewOfFinish({ entry, isSaved }: Autosave, review: Review, record: GameRecord): void {
  if (isSaved && entry.kind === "game" && entry.finishMoves === serializeMoves(record))
    storeReview(entry.id, review, record);
}
