import { formatGameList } from "../../../src/kozel/cli/gameList";
import { gameStore, practiceStore } from "../../../src/kozel/cli/stores";

jest.mock("../../../src/kozel/cli/stores", () => ({
  gameStore: { countResults: () => [], listPuzzleResults: () => [true, true, false, true] },
  practiceStore: { listUnaidedCosts: jest.fn(() => []) },
}));

function formatEntry(kind, result, help) {
  gameStore.listEntries = () => [
    { kind, result, help, level: "simple", isCounted: 1, isOver: Number(result !== null), playedAt: 0 },
  ];
  return formatGameList(kind);
}

test.each([
  ["puzzle", "won", "no", "solved"],
  ["puzzle", "won", "yes", "not solved"],
  ["puzzle", "lost", "no", "not solved"],
  ["puzzle", "won", "unknown", "won"],
  ["puzzle", null, "yes", "unfinished"],
  ["game", "won", "yes", "won, with help"],
])("a %s with the result %p and the help %s is listed as %s", (kind, result, help, expected) => {
  expect(formatEntry(kind, result, help).split("simple  ").at(-1)).toBe(expected);
});

test("the streak is the latest run of solved puzzles, and the progress asks for two windows of games", () => {
  expect(formatEntry("puzzle", "won", "no")).toMatch(/^Solved: 3 of 4 puzzles, with a streak of 2\./);
  formatEntry("game", "won", "no");
  expect(practiceStore.listUnaidedCosts).toHaveBeenLastCalledWith(20);
});
