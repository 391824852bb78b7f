import { estimateMean, sumByKey } from "../../src/util/statistics";

test.each([
  [[1, 3], 2, 1],
  [[2, 4, 9], 5, Math.sqrt(13 / 3)],
  [[7], 7, Infinity],
])("%j has the mean %d and the standard error %d", (samples, mean, standardError) => {
  expect(estimateMean(samples)).toEqual({ mean, standardError: expect.closeTo(standardError) });
});

test("sumByKey lists the largest sum first", () => {
  expect(
    Object.entries(
      sumByKey([
        ["a", 3],
        ["b", 2],
        ["b", 2],
      ]),
    ),
  ).toEqual([
    ["b", 4],
    ["a", 3],
  ]);
});
