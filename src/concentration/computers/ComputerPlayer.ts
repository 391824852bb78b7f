import type { Random } from "../../util/Random";
import { validateEnum } from "../../util/validation";
import type { Coordinate } from "../Coordinate";
import { areEqual } from "../values";
import { TwoPlayerPolicy } from "./TwoPlayerPolicy";

export type ComputerLevel = "simple" | "expert";

/** In cards. */
const MEMORY_CAPACITY: Record<ComputerLevel, number> = { simple: 4, expert: Infinity };

interface SeenCard<T> {
  /** In row-major order. */
  readonly cellIndex: number;
  /** Equal cards have the identical value, so that it can be a key. */
  readonly value: T;
}

/** A computer player. It has no reference to the board, and knows only the cards that it has observed. */
export class ComputerPlayer<T> {
  /** Oldest first. */
  private readonly seenCards: SeenCard<T>[] = [];
  /** The cells of the unmatched cards that are not in `seenCards`. */
  private readonly unknownIndices: number[];
  private readonly policy: TwoPlayerPolicy | undefined;

  /** TwoPlayerPolicy applies when there are two players and every value occurs twice. */
  constructor(
    private readonly level: ComputerLevel,
    rowCount: number,
    private readonly colCount: number,
    isPolicyApplicable: boolean,
    private readonly random: Random,
  ) {
    validateEnum("an element of computers", level, Object.keys(MEMORY_CAPACITY));
    this.unknownIndices = [...Array(rowCount * colCount).keys()];
    this.policy = level === "expert" && isPolicyApplicable ? new TwoPlayerPolicy() : undefined;
  }

  observeCard(pick: Coordinate, value: T): void {
    const cellIndex = this.toCellIndex(pick);
    this.removeCell(cellIndex);
    const equalCard = this.seenCards.find((card) => areEqual(card.value, value));
    this.seenCards.push({ cellIndex, value: equalCard ? equalCard.value : value });
    if (this.seenCards.length > MEMORY_CAPACITY[this.level]) {
      const evictedIndex = this.seenCards[0].cellIndex;
      this.removeCell(evictedIndex);
      this.unknownIndices.push(evictedIndex);
    }
  }

  observeMatch(picks: readonly Coordinate[]): void {
    for (const pick of picks) this.removeCell(this.toCellIndex(pick));
  }

  /** Chooses the first card of a turn, or the second if `firstPick` is given. */
  chooseCell(firstPick?: Coordinate): Coordinate {
    const { unknownIndices, colCount } = this;
    const knownCard = firstPick ? this.chooseKnownSecondCard() : this.chooseKnownFirstCard();
    const cellIndex = knownCard?.cellIndex ?? unknownIndices[this.random.nextInt(unknownIndices.length)];
    return { row: Math.floor(cellIndex / colCount), col: cellIndex % colCount };
  }

  private chooseKnownFirstCard(): SeenCard<T> | undefined {
    const groups = Map.groupBy(this.seenCards, ({ value }) => value);
    return groups.values().find((cards) => cards.length > 1)?.[0];
  }

  private chooseKnownSecondCard(): SeenCard<T> | undefined {
    const knownCount = this.seenCards.length - 1;
    const firstCard = this.seenCards[knownCount];
    const match = this.seenCards.find((card) => card !== firstCard && card.value === firstCard.value);
    const pairCount = (this.seenCards.length + this.unknownIndices.length) / 2;
    return match ?? (this.policy?.shouldFlipKnownCard(pairCount, knownCount) ? this.seenCards[0] : undefined);
  }

  /** Removes `cellIndex` from whichever list contains it. */
  private removeCell(cellIndex: number): void {
    const index = this.seenCards.findLastIndex((card) => card.cellIndex === cellIndex);
    if (index >= 0) this.seenCards.splice(index, 1);
    else this.unknownIndices.splice(this.unknownIndices.indexOf(cellIndex), 1);
  }

  private toCellIndex({ row, col }: Coordinate): number {
    return row * this.colCount + col;
  }
}
