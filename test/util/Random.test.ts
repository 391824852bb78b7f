import { Random } from "../../src";

const drawIntegers = (random) => Array.from({ length: 8 }, () => random.nextInt(1000));

test("a seed repeats, and other seeds and streams differ", () => {
  expect(drawIntegers(new Random(7))).toEqual(drawIntegers(new Random(7)));
  const others = [new Random(7), new Random(8), new Random(7, 1), new Random(7, -1), new Random(2 ** 32 - 1)];
  expect(new Set(others.map((random) => drawIntegers(random).join())).size).toBe(5);
});

test("weighted choices follow their weights", () => {
  const random = new Random(1);
  const counts = [0, 0, 0, 0];
  for (let draw = 0; draw < 4000; draw++) counts[random.sampleIndex([0, 3, 1, 0])]++;
  expect([counts[0], counts[3]]).toEqual([0, 0]);
  expect(counts[1] / 4000).toBeCloseTo(0.75, 1);
});

test.each([
  [0, [0, 1], 1],
  [0.25, [1, 3], 1],
  [1, [1, 3], 1],
])("a fraction of %d on a boundary of the weights %j gives the index %i", (fraction, weights, expected) => {
  expect(Object.assign(new Random(1), { nextFloat: () => fraction }).sampleIndex(weights)).toBe(expected);
});
