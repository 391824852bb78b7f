import fc from "fast-check";
import { Array2T, ArrayT } from "../../src";

const side = fc.integer({ min: 1, max: 6 });

test("is empty by default", () => {
  const array = new Array2T();
  expect([array.Rows(), array.Cols(), [...array]]).toEqual([0, 0, []]);
  expect(() => array.Get(0, 0)).toThrow(RangeError);
});

test("behaves as an array of rows does", async () => {
  await fc.assert(
    fc.property(side, side, fc.array(fc.tuple(fc.nat(), fc.nat(), fc.integer())), (rows, cols, writes) => {
      const array = new Array2T(rows, cols, () => 0);
      const model = Array.from({ length: rows }, () => Array(cols).fill(0));
      for (const [row, col, value] of writes) {
        array.Set(row % rows, col % cols, value);
        model[row % rows][col % cols] = value;
      }
      expect([array.Rows(), array.Cols()]).toEqual([rows, cols]);
      expect(model.map((cells, row) => cells.map((_, col) => array.Get(row, col)))).toEqual(model);
      expect([...array]).toEqual(model.flat());
    }),
  );
});

test.each([
  [-1, 0],
  [2, 0],
  [0, 3],
  [1, -1],
  [0.5, 0],
])("refuses row %p, column %p of a 2 by 3 grid", (row, col) => {
  const array = new Array2T(2, 3);
  expect(() => array.Get(row, col)).toThrow(RangeError);
  expect(() => array.Set(row, col, 1)).toThrow(RangeError);
});

test.each([-1, 1.5, NaN])("refuses a side of %p", (size) => {
  expect(() => new Array2T(size, 2)).toThrow(RangeError);
});

test("a copy and an assignment share no storage with the original", async () => {
  await fc.assert(
    fc.property(side, side, (rows, cols) => {
      const original = new Array2T(rows, cols, (row, col) => `${row},${col}`);
      const before = [...original];
      const assigned = new Array2T(1, 9);
      assigned.Assign(original);
      const copy = original.Copy();
      original.Set(0, 0, "changed");
      for (const array of [copy, assigned]) {
        expect([array.Rows(), array.Cols(), [...array]]).toEqual([rows, cols, before]);
      }
    }),
  );
});

test.each([[[[1]]], [undefined], [new ArrayT([1])]])("Assign(%j) throws and changes nothing", (other) => {
  const array = new Array2T(1, 2, () => 7);
  expect(() => array.Assign(other)).toThrow("other must be an Array2T");
  expect([array.Rows(), array.Cols(), [...array]]).toEqual([1, 2, [7, 7]]);
});

test("an error names the index that is out of bounds", () => {
  const array = new Array2T(2, 3);
  expect(() => array.Get(2, 0)).toThrow(/^row /);
  expect(() => array.Get(0, 3)).toThrow(/^col /);
});
