import { validateArgument, validateType } from "../util/validation";
import { ArrayT, validateIndex } from "./ArrayT";

/** A bounds-checked two-dimensional array. It iterates in row-major order. */
export class Array2T<T> implements Iterable<T> {
  private rows: number;
  private cols: number;
  private readonly cells: ArrayT<T>;

  /** TypeScript has no default value for a T, so without `fill` a cell is undefined until it is set. */
  constructor(rows: number = 0, cols: number = 0, fill?: (row: number, col: number) => T) {
    if (![rows, cols].every((size) => Number.isInteger(size) && size >= 0)) {
      throw new RangeError(`rows and cols must be non-negative integers, got rows=${rows}, cols=${cols}`);
    }
    if (fill !== undefined) validateType("fill", fill, "function");
    this.rows = rows;
    this.cols = cols;
    this.cells = new ArrayT(
      Array.from({ length: rows * cols }, (_, index) => fill?.(Math.floor(index / cols), index % cols) as T),
    );
  }

  Rows(): number {
    return this.rows;
  }

  Cols(): number {
    return this.cols;
  }

  Get(row: number, col: number): T {
    return this.cells.Get(this.GetIndex(row, col));
  }

  Set(row: number, col: number, item: T): void {
    this.cells.Set(this.GetIndex(row, col), item);
  }

  /** The copy constructor. */
  Copy(): Array2T<T> {
    const copy = new Array2T<T>();
    copy.Assign(this);
    return copy;
  }

  /** The assignment operator. */
  Assign(other: Array2T<T>): void {
    validateArgument("other", other, other instanceof Array2T, "an Array2T");
    this.rows = other.rows;
    this.cols = other.cols;
    this.cells.Assign(other.cells);
  }

  [Symbol.iterator](): Iterator<T> {
    return this.cells[Symbol.iterator]();
  }

  private GetIndex(row: number, col: number): number {
    validateIndex("row", row, this.rows);
    validateIndex("col", col, this.cols);
    return row * this.cols + col;
  }
}
