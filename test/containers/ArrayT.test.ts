import fc from "fast-check";
import { ArrayT } from "../../src";

test("behaves as a plain array does", async () => {
  const operation = fc.tuple(fc.constantFrom("push", "pop", "set"), fc.nat(), fc.integer());
  await fc.assert(
    fc.property(fc.array(operation), (operations) => {
      const array = new ArrayT();
      const model = [];
      for (const [action, index, value] of operations) {
        if (action === "push" || model.length === 0) {
          array.PushBack(value);
          model.push(value);
        } else if (action === "pop") {
          expect(array.PopBack()).toBe(model.pop());
        } else {
          array.Set(index % model.length, value);
          model[index % model.length] = value;
        }
      }
      expect([...array]).toEqual(model);
      expect(array.Size()).toBe(model.length);
      expect(model.map((_, index) => array.Get(index))).toEqual(model);
    }),
  );
});

test.each([-1, 2, 0.5, NaN])("refuses index %p of two items", (index) => {
  const array = new ArrayT(["a", "b"]);
  expect(() => array.Get(index)).toThrow(RangeError);
  expect(() => array.Set(index, "c")).toThrow(RangeError);
  expect([...array]).toEqual(["a", "b"]);
});

test("refuses to pop when empty", () => {
  expect(() => new ArrayT().PopBack()).toThrow(RangeError);
});

test("a copy, an assignment and the source array share no storage", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1 }), (items) => {
      const original = new ArrayT(items);
      const copy = original.Copy();
      const assigned = new ArrayT([5]);
      assigned.Assign(original);
      original.Set(0, -1);
      original.PushBack(-2);
      expect(items).not.toContain(-1);
      expect([[...copy], [...assigned]]).toEqual([items, items]);
    }),
  );
});

test("self-assignment changes nothing", () => {
  const array = new ArrayT([1, 2]);
  array.Assign(array);
  expect([...array]).toEqual([1, 2]);
});

test("Assign refuses a value that is not an ArrayT, and changes nothing", () => {
  const array = new ArrayT([1, 2]);
  expect(() => array.Assign("ab")).toThrow('other must be an ArrayT, not "ab"');
  expect([...array]).toEqual([1, 2]);
});
