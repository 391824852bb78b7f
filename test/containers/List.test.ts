import fc from "fast-check";
import { List } from "../../src";

test("behaves as a plain array does", async () => {
  const operation = fc.tuple(
    fc.constantFrom("append", "append", "append", "remove", "sort", "clear"),
    fc.nat(),
  );
  await fc.assert(
    fc.property(fc.array(operation), (operations) => {
      const list = new List<number>();
      const model = [];
      for (const [action, value] of operations) {
        if (action === "append" || model.length === 0) {
          list.append(value);
          model.push(value);
        } else if (action === "remove") {
          expect([list.removeAt(value % list.size)]).toEqual(model.splice(value % model.length, 1));
        } else if (action === "sort") {
          list.sort((a, b) => a - b);
          model.sort((a, b) => a - b);
        } else {
          list.clear();
          model.length = 0;
        }
      }
      expect([...list]).toEqual(model);
      expect(model.map((_, index) => list.get(index))).toEqual(model);
    }),
  );
});

test.each([-1, 1, 0.5])("refuses index %p of one item", (index) => {
  expect(() => new List(["a"]).get(index)).toThrow(RangeError);
  expect(() => new List(["a"]).removeAt(index)).toThrow(RangeError);
});

test("a list made from another shares no storage with it", () => {
  const original = new List([1, 2]);
  const copy = new List(original);
  original.removeAt(0);
  expect([...copy]).toEqual([1, 2]);
});
