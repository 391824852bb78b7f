import { createResignedEntry, openStores } from "../../support/stores";

const resignGame = (store, options) => store.saveEntry(createResignedEntry(options).entry);

afterEach(() => jest.useRealTimers());

test("entries are in the order played, whatever the clock says", () => {
  const { games } = openStores();
  jest.useFakeTimers();
  for (const seed of [1, 2, 3]) {
    jest.setSystemTime(Date.UTC(2027, 0, 9 - seed));
    resignGame(games, `--seed ${seed}`);
  }
  expect(games.listRows("game", 2, 1).map(({ seed }) => seed)).toEqual([2, 1]);
  expect([games.countEntries("game"), games.countEntries("puzzle")]).toEqual([3, 0]);
  expect([games.hasSeed("game", 3), games.hasSeed("game", 4), games.hasSeed("puzzle", 3)]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a deal counts at its first finish against any level, and another first leader is another deal", () => {
  const { games } = openStores();
  for (const options of [
    "--level strong",
    "--level simple",
    "--level casual --first computer",
    "--level strong",
  ])
    resignGame(games, `--seed 313 ${options}`);
  expect(games.countResults()).toEqual([
    { level: "casual", result: "lost", count: 1 },
    { level: "strong", result: "lost", count: 1 },
  ]);
});

test("saving twice is saving once, and an entry is found by its deal and level", () => {
  const { games } = openStores();
  const { entry } = createResignedEntry("--seed 313 --moves 6C,AC");
  expect([games.saveEntry(entry), games.saveEntry(entry), games.findEntry(entry)]).toEqual([
    entry,
    entry,
    entry,
  ]);
  expect([games.countEntries("game"), games.findEntry({ ...entry, level: "expert" })]).toEqual([
    1,
    undefined,
  ]);
});
