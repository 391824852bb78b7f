import fc from "fast-check";
import { Refusal } from "../../src";
import { parseCoordinate } from "../../src/concentration/Coordinate";

test.each(["2,1", "2 1", "2, 1", "2 , 1", "2;1", "(2,1)", "[2,1]", "( 2, 1 )", "02,001"])(
  "parses %s",
  (line) => {
    expect(parseCoordinate(line, 3, 2)).toEqual({ row: 2, col: 1 });
  },
);

test.each([
  ["3,0", "row 3 is out of bounds; rows go from 0 to 2"],
  ["0,2", "column 2 is out of bounds; columns go from 0 to 1"],
  ["-1,0", "row -1 is out of bounds"],
  [`${"9".repeat(400)},0`, "out of bounds"],
  ["0,0 1,1", "one at a time"],
  ["", "the line is empty"],
  ...["21", "1.5,0", "1,1,1", "(1,1]", "a,b", "1,", "1e0,0"].map((line) => [line, "is not a pick"]),
])("refuses %s", (line, cause) => {
  expect(() => parseCoordinate(line, 3, 2)).toThrow(cause);
});

test("any line gives the two numbers in it, or a refusal", async () => {
  const token = fc.oneof(fc.constantFrom(..." ,;()[]-.x"), fc.nat(12).map(String));
  await fc.assert(
    fc.property(fc.string({ unit: token, maxLength: 5 }), (line) => {
      let pick;
      try {
        pick = parseCoordinate(line, 10, 10);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        expect(line).not.toMatch(/^\d[ ,;]\d$/);
        return;
      }
      expect([pick.row, pick.col]).toEqual(line.match(/\d+/g).map(Number));
      expect(Math.max(pick.row, pick.col)).toBeLessThan(10);
    }),
  );
});
