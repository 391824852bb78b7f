import { formatTrend } from "../../../src/kozel/text/trendLine";

const createGame = (costs, decisionCount = 10) => ({ costs, decisionCount });

test("with fewer than three games, it says how to get them", () => {
  expect(formatTrend([{}, {}].map(createGame))).toMatch(/^Progress: it takes 3 .* you have 2\. .*--practice/);
});

test("it gives the points lost per decision, and the named idea that costs most with its part of the whole", () => {
  expect(
    formatTrend([
      createGame({ other: 40, pairs: 8 }, 20),
      createGame({ trumps: 6 }),
      createGame({ trumps: 6 }),
    ]),
  ).toBe(
    "Progress: 1.5 points lost per decision in your last 3 reviewed games (40 decisions). The idea that costs you most: trumps, with 20% of the loss.",
  );
});

test("over ten games, it compares the latest ten with those before", () => {
  expect(
    formatTrend([...Array(10).fill(createGame({})), createGame({ pairs: 30 }), createGame({ pairs: 10 }, 6)]),
  ).toBe(
    "Progress: 0.0 points lost per decision in your last 10 reviewed games (100 decisions), against 2.5 in the 2 before (16 decisions).",
  );
});
