import { parseCard } from "../../../src/kozel/text/notation";
import { openStores, startGame } from "../../support/stores";

function resignGame(store, options) {
  const { game, autosave } = startGame(store, options);
  game.resign();
  autosave.save();
  return autosave.entry;
}

afterEach(() => jest.useRealTimers());

test("entries are in the order played, whatever the clock says", () => {
  const { games } = openStores();
  jest.useFakeTimers();
  for (const seed of [1, 2, 3]) {
    jest.setSystemTime(Date.UTC(2027, 0, 9 - seed));
    resignGame(games, `--seed ${seed}`);
  }
  expect(games.listEntries("game", 2, 1).map(({ seed }) => seed)).toEqual([2, 1]);
  expect([games.countEntries("game"), games.countEntries("puzzle")]).toEqual([3, 0]);
  expect([games.hasSeed("game", 3), games.hasSeed("game", 4), games.hasSeed("puzzle", 3)]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a deal counts at its first finish against any level, and another first leader is another deal", () => {
  const { games } = openStores();
  for (const options of ["--level strong", "--level simple", "--level casual --first computer"])
    resignGame(games, `--seed 313 ${options}`);
  expect(games.countResults()).toEqual([
    { level: "casual", result: "lost", count: 1 },
    { level: "strong", result: "lost", count: 1 },
  ]);
});

test("a puzzle is solved only if it was won with no help", () => {
  const { games } = openStores();
  const entry = { ...resignGame(games, "--seed 1"), id: null, kind: "puzzle", level: "puzzle" };
  const puzzles = [
    { result: "won" },
    { result: "lost" },
    { result: "won", help: "yes" },
    { help: "unknown" },
    { isCounted: 0 },
    { result: null },
  ];
  puzzles.forEach((puzzle, deal) => games.saveEntry({ ...entry, deal: `${deal}`, ...puzzle }, true));
  expect(games.listPuzzleResults()).toEqual([false, false, true]);
});

test("a resume line goes on in the entry that stands there, and a bare seed in the counted one", () => {
  const { directory, games } = openStores();
  const [first, second] = [games, openStores(directory).games].map((store) => startGame(store, "--seed 313"));
  for (const [{ game, autosave }, moveCount] of [
    [first, 2],
    [second, 1],
  ])
    for (let count = 0; count < moveCount; count++) {
      game.play(count === 0 ? parseCard("6c") : "done");
      autosave.save();
    }
  const findEntryId = (options) => startGame(games, options).autosave.entry.id;
  expect(["--seed 313 --moves 6C,AC", "--seed 313"].map(findEntryId)).toEqual(
    [second, first].map(({ autosave }) => autosave.entry.id),
  );
});

test("a resume line prefers a further entry that stands there to a counted one that has only passed it", () => {
  const { games } = openStores();
  const counted = resignGame(games, "--seed 313");
  const further = ["", "6C,AC"].map((moves) =>
    games.saveEntry({ ...counted, id: null, moves, redoMoves: "6C,AC,done,6H" }, true),
  );
  games.saveEntry({ ...counted, moves: "6C,AC,done,6H" }, true);
  const findEntryId = (options) => startGame(games, options).autosave.entry.id;
  expect(["--seed 313", "--seed 313 --moves 6C,AC"].map(findEntryId)).toEqual([counted.id, further[1].id]);
});
