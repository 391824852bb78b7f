import { formatProgress } from "../../../src/kozel/text/progressLine";

test("with fewer than three games, it says how to get them", () => {
  expect(formatProgress([{}, {}])).toMatch(/^Progress: it takes 3 .* you have 2\. .*--practice/);
});

test("it gives the points lost per game, and the named idea that costs most", () => {
  expect(formatProgress([{ other: 40, pairs: 8 }, { trumps: 6 }, { trumps: 6 }])).toBe(
    "Progress: 20 points lost per game in your last 3 reviewed games. The idea that costs you most: trumps.",
  );
});

test("over ten games, it compares the latest ten with those before", () => {
  expect(formatProgress([...Array(10).fill({}), { pairs: 30 }, { pairs: 10 }])).toBe(
    "Progress: 0 points lost per game in your last 10 reviewed games, against 20 in the 2 before.",
  );
});
