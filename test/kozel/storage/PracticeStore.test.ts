import { openStores, startGame } from "../../support/stores";

/** Saves a game of two moves and a resignation. */
function finishGame(store, options, hasHelp = false) {
  const { game, autosave } = startGame(store, options);
  if (hasHelp) autosave.recordHelp();
  game.play(game.getView().legal[0]);
  game.resign();
  autosave.save();
  return [autosave.entry.id, game.record];
}

test("only reviews of games without help give costs, latest first, and a reviewed game is not listed again", () => {
  const { games, practice } = openStores();
  const finishes = [1, 2, 3, 4, 5].map((seed) => finishGame(games, `--seed ${seed} --first you`, seed === 3));
  for (const index of [3, 2, 1]) practice.saveReview(...finishes[index], { trumps: index }, []);
  expect(practice.listUnaidedCosts(10)).toEqual([{ trumps: 3 }, { trumps: 1 }]);
  expect([5, 4].map((count) => practice.listUnreviewedGames(count).map(({ seed }) => seed))).toEqual([
    [5, 1],
    [5],
  ]);
});

test("drills come unsolved first and by cost, return on a later day, and retire when solved twice running", () => {
  const { games, practice } = openStores();
  const listDue = (today) => practice.listDueDrills(today, 10).map(({ lostPoints }) => lostPoints);
  // The third game repeats a position of the first.
  for (const [options, lostPoints] of [
    ["--seed 1", 12],
    ["--seed 2", 30],
    ["--seed 1 --level casual", 13],
  ])
    practice.saveReview(...finishGame(games, `${options} --first you`), {}, [{ moveIndex: 0, lostPoints }]);
  expect(listDue("2027-01-01")).toEqual([30, 12]);
  const [drill] = practice.listDueDrills("2027-01-01", 1);
  for (const solvedOn of ["2027-01-01", "2027-01-01"]) practice.saveDrillResult(drill, solvedOn);
  expect([listDue("2027-01-01"), listDue("2027-01-02")]).toEqual([[12], [12, 30]]);
  practice.saveDrillResult(drill, null);
  expect(listDue("2027-01-02")).toEqual([30, 12]);
  practice.saveDrillResult(drill, "2027-01-02");
  expect(listDue("2027-01-03")).toEqual([12, 30]);
  practice.saveDrillResult(drill, "2027-01-03");
  expect(listDue("2028-01-01")).toEqual([12]);
});
