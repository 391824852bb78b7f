import fc from "fast-check";
import { Bag, Random } from "../../src";

test("drawAll returns a permutation of the items", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(9)), fc.nat(), (items, seed) => {
      const bag = new Bag(items, new Random(seed));
      bag.add(10);
      expect([...bag]).toHaveLength(items.length + 1);
      expect(bag.drawAll().sort()).toEqual([...items, 10].sort());
      expect(bag.size).toBe(0);
    }),
  );
});

test("refuses to draw when empty", () => {
  expect(() => new Bag().draw()).toThrow("the bag is empty");
});

test("draws every order equally often, even from adjacent seeds", () => {
  const counts = new Map();
  for (let seed = 0; seed < 2400; seed++) {
    const order = new Bag("abcd", new Random(seed)).drawAll().join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(counts.size).toBe(24);
  // The critical value for 23 degrees of freedom at p = 0.001.
  expect(chiSquared).toBeLessThan(49.7);
});
