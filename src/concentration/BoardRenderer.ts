import type { Array2T } from "../containers/Array2T";
import { applyStyle, getDisplayWidth } from "../util/strings";
import type { CardT } from "./CardT";
import type { Coordinate } from "./Coordinate";
import { FACE_DOWN, formatValue } from "./values";

/** Renders the board as text. It caches each line, so a flip renders only the rows that changed. */
export class BoardRenderer<T> {
  private readonly cellWidth: number;
  private readonly lines: string[];
  private lastPicks: readonly Coordinate[] = [];

  constructor(
    private readonly board: Array2T<CardT<T>>,
    private readonly colour: boolean = false,
    readonly minCellWidth: number = 5,
  ) {
    const headings = Array.from({ length: board.Cols() }, (_, col) => String(col));
    const texts = [...headings, ...[...board].map((card) => formatValue(card.GetValue()))];
    this.cellWidth = texts.reduce((width, text) => Math.max(width, getDisplayWidth(text) + 1), minCellWidth);
    this.lines = [this.formatRow("", headings)];
    for (let row = 0; row < board.Rows(); row++) this.renderRow(row);
  }

  /** Only the cards at `picks`, and at the picks of the previous call, may have changed. */
  renderBoard(picks: readonly Coordinate[]): string {
    const changedRows = new Set([...this.lastPicks, ...picks].map(({ row }) => row));
    this.lastPicks = [...picks];
    for (const row of changedRows) this.renderRow(row);
    return this.lines.join("\n");
  }

  private renderRow(row: number): void {
    const cells: string[] = [];
    for (let col = 0; col < this.board.Cols(); col++) {
      const card = this.board.Get(row, col);
      cells.push(card.IsFaceUp() ? formatValue(card.GetValue()) : FACE_DOWN);
    }
    const picks = this.lastPicks.filter((pick) => pick.row === row);
    this.lines[row + 1] = this.formatRow(String(row), cells, picks);
  }

  private formatRow(label: string, cells: readonly string[], picks: readonly Coordinate[] = []): string {
    const paddedCells = cells.map((text, col) => {
      const isHighlighted = this.colour && picks.some((pick) => pick.col === col);
      const padding = " ".repeat(this.cellWidth - getDisplayWidth(text));
      return (isHighlighted ? applyStyle("inverse", text) : text) + padding;
    });
    return `${label.padStart(2)}  ${paddedCells.join("")}`.trimEnd();
  }
}
