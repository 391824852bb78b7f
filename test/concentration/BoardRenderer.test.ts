import { Array2T, CardT } from "../../src";
import { BoardRenderer } from "../../src/concentration/BoardRenderer";

const createBoard = (rows, faceUp = true) =>
  new Array2T(rows.length, rows[0].length, (row, col) => new CardT(rows[row][col], faceUp));

test("cells are one wider than the longest value, even while it is face down", () => {
  const cards = createBoard([["attractive", "ugly"]], false);
  const renderer = new BoardRenderer(cards);
  expect(renderer.renderBoard([])).toBe("    0          1\n 0  x          x");
  cards.Get(0, 0).SetFaceUp(true);
  expect(renderer.renderBoard([{ row: 0, col: 0 }])).toBe("    0          1\n 0  attractive x");
});

test("accented, Chinese and emoji words stay aligned", () => {
  const words = [
    ["cafe\u0301", "a"],
    ["山羊", "b"],
    ["🐐", "c"],
  ];
  expect(new BoardRenderer(createBoard(words)).renderBoard([]).split("\n")).toEqual([
    "    0    1",
    " 0  cafe\u0301 a",
    " 1  山羊 b",
    " 2  🐐   c",
  ]);
});

test("column numbers are always separated", () => {
  expect(new BoardRenderer(createBoard([Array(12).fill(1)]), false, 1).renderBoard([])).toContain(
    " 9  10 11\n",
  );
});

test("in colour, only this turn's cards are highlighted", () => {
  const renderer = new BoardRenderer(
    createBoard([
      [1, 1],
      [2, 2],
    ]),
    true,
  );
  renderer.renderBoard([
    { row: 0, col: 0 },
    { row: 0, col: 1 },
  ]);
  expect(renderer.renderBoard([{ row: 1, col: 1 }])).toBe(
    "    0    1\n 0  1    1\n 1  2    \x1b[7m2\x1b[27m",
  );
});
