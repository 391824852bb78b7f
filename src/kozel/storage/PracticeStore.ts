import type { Costs } from "../coach/points";
import type { GameRecord } from "../rules/GameRecord";
import type { Connection } from "./Connection";
import { type Entry, formatPositionKey } from "./entry";

export type FinishedGame = Pick<Entry, "id" | "seed" | "options"> & { readonly finishMoves: string };

/** The move at `moveIndex` of a first finish, which lost `lostPoints`. */
export type DrillMove = { readonly moveIndex: number; readonly lostPoints: number };
export type Drill = FinishedGame & DrillMove & { readonly position: string; readonly solvedCount: number };

/** A drill is retired once it is solved this many times running. */
const RETIREMENT_SOLVED_COUNT = 2;
const UNAIDED_REVIEWS = "entries WHERE review IS NOT NULL AND help = 'no'";

/** The stored reviews of first finishes, and the drills that come from them. */
export class PracticeStore {
  constructor(private readonly connection: Connection) {}

  /** Returns those of the last `count` finished games that have no review. */
  listUnreviewedGames(count: number): FinishedGame[] {
    const sql = `SELECT id, seed, options, finishMoves FROM (
      SELECT * FROM entries WHERE kind = 'game' AND result IS NOT NULL ORDER BY playOrder DESC LIMIT ?
    ) WHERE review IS NULL`;
    return this.connection.selectRows(sql, count);
  }

  /** Stores the review of `record`, the first finish of an entry. A position that is a drill already stays as it is. */
  saveReview(entryId: Entry["id"], record: GameRecord, costs: Costs, drills: readonly DrillMove[]): void {
    this.connection.write((database) => {
      database.prepare("UPDATE entries SET review = ? WHERE id = ?").run(JSON.stringify(costs), entryId);
      const insertion = database.prepare(
        "INSERT OR IGNORE INTO drills (position, entryId, moveIndex, lostPoints) VALUES (?, ?, ?, ?)",
      );
      for (const { moveIndex, lostPoints } of drills)
        insertion.run(formatPositionKey(record, moveIndex), entryId, moveIndex, lostPoints);
    });
  }

  /** Returns the costs of the last `count` reviewed games that were played without help, latest first. */
  listUnaidedCosts(count: number): Costs[] {
    const sql = `SELECT review FROM ${UNAIDED_REVIEWS} ORDER BY finishOrder DESC LIMIT ?`;
    return this.connection.selectRows<{ review: string }>(sql, count).map(({ review }) => JSON.parse(review));
  }

  /** Returns up to `count` drills that are due on the local date `today`: the unsolved first, then by cost. */
  listDueDrills(today: string, count: number): Drill[] {
    const sql = `SELECT position, moveIndex, lostPoints, solvedCount, id, seed, options, finishMoves
      FROM drills JOIN entries ON id = entryId
      WHERE solvedCount < ${RETIREMENT_SOLVED_COUNT} AND (solvedOn IS NULL OR solvedOn < ?)
      ORDER BY solvedCount, lostPoints DESC LIMIT ?`;
    return this.connection.selectRows(sql, today, count);
  }

  /** `solvedOn` is the local date, or null if the drill was failed, which resets it. */
  saveDrillResult({ position }: Drill, solvedOn: string | null): void {
    const sql = `UPDATE drills SET solvedOn = :solvedOn,
      solvedCount = iif(:solvedOn IS NULL, 0, solvedCount + (solvedOn IS NOT :solvedOn)) WHERE position = :position`;
    this.connection.write((database) => database.prepare(sql).run({ position, solvedOn }));
  }
}
