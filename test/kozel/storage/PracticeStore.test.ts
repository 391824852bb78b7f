import { createDrills } from "../../../src/kozel/storage/PracticeStore";
import { playSeededGame } from "../../support/records";
import { createResignedEntry, openStores } from "../../support/stores";

const createReview = (lostPoints) => ({ errors: [{ moveIndex: 0, lostPoints, idea: "trumps" }] });

/** Saves a game that is resigned after `decisionCount` decisions. */
function finishGame(games, seed, decisionCount, help = "no") {
  const { moves } = playSeededGame(seed, "simple").getUserDecisions()[decisionCount];
  const { entry, record } = createResignedEntry(`--seed ${seed} --moves ${moves}`);
  return [games.saveEntry({ ...entry, help }), record];
}

test("only unaided games of five decisions or more give progress, latest first, and a reviewed game is not listed again", () => {
  const { games, practice } = openStores();
  const finishes = [
    [1, 5],
    [2, 5],
    [3, 5, "yes"],
    [4, 6],
    [5, 4],
    [6, 5],
  ].map((args) => finishGame(games, ...args));
  for (const index of [4, 3, 2, 1]) practice.saveReview(...finishes[index], createReview(index));
  expect(practice.listUnaidedReviews(10)).toEqual([
    { costs: { trumps: 3 }, decisionCount: 6 },
    { costs: { trumps: 1 }, decisionCount: 5 },
  ]);
  expect([6, 5].map((count) => practice.listUnreviewedRows(count).map(({ seed }) => seed))).toEqual([
    [6, 1],
    [6],
  ]);
});

test("a drill is an error of 10 points or more, and only the review of a first finish is stored", () => {
  const { games, practice } = openStores();
  const [entry, record] = finishGame(games, 313, 2);
  expect(
    [9, 10].map((points) => createDrills(entry, record, createReview(points)).map(({ moves }) => moves)),
  ).toEqual([[], ["6C"]]);
  practice.saveReview(entry, record.withoutResignation(), createReview(20));
  expect([practice.listUnreviewedRows(1).length, practice.listDueDrills("", 1, [])]).toEqual([1, []]);
});

test("drills come untried first and by cost, then longest ago, and retire when solved twice running", () => {
  const { games, practice } = openStores();
  const listDue = (today, newDrills = []) =>
    practice.listDueDrills(today, 10, newDrills).map(({ lostPoints }) => lostPoints);
  for (const [seed, lostPoints] of [
    [1, 12],
    [2, 30],
    [1, 13],
    [3, 20],
  ])
    practice.saveReview(...finishGame(games, seed, 2), createReview(lostPoints));
  const [costliest, , cheapest] = practice.listDueDrills("day 1", 3, []);
  expect(listDue("day 1", [costliest, { ...cheapest, position: "new", lostPoints: 25 }])).toEqual([
    30, 25, 20, 12,
  ]);
  practice.saveTry(cheapest, "day 1", false);
  for (const today of ["day 1", "day 1"]) practice.saveTry(costliest, today, true);
  expect([listDue("day 1"), listDue("day 2")]).toEqual([[20], [20, 12, 30]]);
  practice.saveTry(costliest, "day 2", false);
  practice.saveTry(costliest, "day 3", true);
  expect(listDue("day 4")).toEqual([20, 12, 30]);
  practice.saveTry(costliest, "day 4", true);
  expect(listDue("day 5")).toEqual([20, 12]);
});
