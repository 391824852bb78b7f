import { type Costs, type ReviewSummary, sumCostsByIdea } from "../coach/points";
import type { Review } from "../coach/types";
import { formatPath, type Path } from "../GameTree";
import type { GameRecord } from "../rules/GameRecord";
import type { Database } from "./Database";
import { type Entry, formatPositionKey } from "./entry";
import { ENTRY_COLUMNS, type EntryRow } from "./entryRow";

/** A position in which the user erred. `moves` ends with the error. */
export type StoredDrill = Readonly<{ position: string; options: string; moves: Path; lostPoints: number }>;

/** In percentage points. */
const MIN_DRILL_LOSS = 10;
/** A drill is retired once it is solved this many times running. */
const RETIREMENT_SOLVED_COUNT = 2;
/** A game with fewer decisions says nothing of the user's play. */
const MIN_DECISION_COUNT = 5;

/** The drills of the JSON array that is bound to ?1, less those whose position is stored. */
const SELECT_NEW_DRILLS = `SELECT value ->> 'position' AS position, value ->> 'options', value ->> 'moves', value ->> 'lostPoints', 0
  FROM json_each(?1) WHERE value ->> 'position' NOT IN (SELECT position FROM drills) GROUP BY 1`;

export function createDrills(
  { options }: Pick<Entry, "options">,
  record: GameRecord,
  { errors }: Review,
): StoredDrill[] {
  return errors
    .filter(({ lostPoints }) => lostPoints >= MIN_DRILL_LOSS)
    .map(({ moveIndex, lostPoints }) => {
      const moves = formatPath(record)
        .split(",", moveIndex + 1)
        .join();
      return { position: formatPositionKey(record, moveIndex), options, moves, lostPoints };
    });
}

/** The stored reviews of first finishes, and the drills that come from them. */
export class PracticeStore {
  constructor(private readonly database: Database) {}

  /** Returns those of the last `count` finished games that have no review. */
  listUnreviewedRows(count: number): EntryRow[] {
    const sql = `SELECT ${ENTRY_COLUMNS} FROM (
      SELECT * FROM entries WHERE kind = 'game' AND result IS NOT NULL ORDER BY playOrder DESC LIMIT ?
    ) WHERE review IS NULL`;
    return this.database.selectRows(sql, count);
  }

  /** Stores `review` and its drills, if `record` is the first finish of the game `entry`. */
  saveReview(entry: Entry, record: GameRecord, review: Review): void {
    this.database.write((connection) => {
      const sql =
        "UPDATE entries SET review = ?, decisionCount = ? WHERE deal = ? AND level = ? AND finishMoves = ?";
      const costs = JSON.stringify(sumCostsByIdea(review));
      const decisionCount = record.getUserDecisions().length;
      const { changes } = connection
        .prepare(sql)
        .run(costs, decisionCount, entry.deal, entry.level, formatPath(record));
      if (changes === 0) return;
      connection
        .prepare(`INSERT INTO drills (position, options, moves, lostPoints, tryOrder) ${SELECT_NEW_DRILLS}`)
        .run(JSON.stringify(createDrills(entry, record, review)));
    });
  }

  /** Returns the last `count` reviews of games that were played without help, latest first. */
  listUnaidedReviews(count: number): ReviewSummary[] {
    const sql = `SELECT review, decisionCount FROM entries
      WHERE review IS NOT NULL AND help = 'no' AND decisionCount >= ${MIN_DECISION_COUNT} AND json_valid(review)
      ORDER BY finishOrder DESC LIMIT ?`;
    return this.database
      .selectRows<{ review: string; decisionCount: number }>(sql, count)
      .map(({ review, decisionCount }) => ({ costs: JSON.parse(review) as Costs, decisionCount }));
  }

  /** Returns up to `count` drills that are due on the local date `today`, from the stored ones and `newDrills`. */
  listDueDrills(today: string, count: number, newDrills: readonly StoredDrill[]): StoredDrill[] {
    const sql = `SELECT position, options, moves, lostPoints, tryOrder FROM drills
      WHERE solvedCount < ${RETIREMENT_SOLVED_COUNT} AND triedOn IS NOT ?2
      UNION ALL ${SELECT_NEW_DRILLS} ORDER BY tryOrder, lostPoints DESC LIMIT ?3`;
    return this.database.selectRows(sql, JSON.stringify(newDrills), today, count);
  }

  /** Records a try on the local date `today`. A drill counts as solved at most once on a date. */
  saveTry({ position }: StoredDrill, today: string, isSolved: boolean): void {
    const sql = `UPDATE drills SET solvedCount = iif(?3, solvedCount + (triedOn IS NOT ?2), 0), triedOn = ?2,
      tryOrder = (SELECT max(tryOrder) + 1 FROM drills) WHERE position = ?1`;
    this.database.write((connection) => connection.prepare(sql).run(position, today, Number(isSolved)));
  }

  retireDrill({ position }: StoredDrill): void {
    const sql = `UPDATE drills SET solvedCount = ${RETIREMENT_SOLVED_COUNT} WHERE position = ?`;
    this.database.write((connection) => connection.prepare(sql).run(position));
  }
}
