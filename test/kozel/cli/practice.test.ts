import * as stdio from "../../../src/console/stdio";
import { createDeck } from "../../support/cards";
import { createTempDirectory } from "../../support/programs";
import { INTERRUPT, runKozel, runSql } from "../../support/stores";

let directory;
const practise = (input, isInteractive = true) => runKozel(directory, "--practice", input, isInteractive);
const listTrumps = (output) => output.match(/(?<=Practice: .*\nTrump: )\w+/g) ?? [];

/** Plays a game that throws away the trump `card`. The face-up trump tells the drills apart. */
function playError(card, faceUpRank, laterInput = []) {
  const deck = createDeck(`6♣ 6♦ 9♥ J♣ Q♦ ${card}`, "7♣ 7♦ 8♥ 10♣ K♦ K♥", `${faceUpRank}♠`);
  return runKozel(directory, `--seed 1 --deck ${deck}`, [card, "resign", ...laterInput]);
}

beforeEach(() => {
  directory = createTempDirectory();
  jest.useFakeTimers({ now: new Date(2027, 0, 9, 23, 50), toFake: ["Date"] });
});

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

const advanceDays = (count) => jest.setSystemTime(Date.now() + count * 86_400_000);

test("through a pipe, stored and new drills are in one order, and nothing is saved", () => {
  playError("Q♠", 6, ["review"]);
  playError("A♠", 7);
  const rows = runSql(directory, "SELECT * FROM drills");
  expect(listTrumps(practise(["6c", "6c"], false))).toEqual(["7", "6"]);
  expect([rows.length, runSql(directory, "SELECT * FROM drills")]).toEqual([1, rows]);
});

test("a run has ten drills, the next has the others, and a failed one returns on another day", () => {
  for (const card of ["A♠", "K♠"]) for (const rank of [6, 7, 8, 9, 10, "J"]) playError(card, rank);
  const resignAll = Array(12).fill("resign");
  runKozel(directory, "--game 12", ["review"]);
  runKozel(directory, "--game 11", ["review"]);
  const runs = [practise(resignAll), practise(resignAll), practise(resignAll)];
  expect(runs.map((output) => /^(You solved|No drill).{10}/m.exec(output)[0])).toEqual([
    "You solved 0 of 10 d",
    "You solved 0 of 2 dr",
    "No drill is due. D",
  ]);
  advanceDays(1);
  expect(listTrumps(practise(resignAll))).toEqual(listTrumps(runs[0]));
});

test("a try has the date on which it is typed, and a hint is a try", () => {
  playError("A♠", 6);
  practise([() => jest.setSystemTime(new Date(2027, 0, 10, 8)), "hint", INTERRUPT]);
  expect(runSql(directory, "SELECT triedOn, solvedCount FROM drills")).toEqual([
    { triedOn: "2027-01-10", solvedCount: 0 },
  ]);
});

test("a drill that was solved in the future is due, and is retired when solved twice running", () => {
  playError("A♠", 6);
  const tallies = [3650, -3650, 1].map(
    (dayCount) => (advanceDays(dayCount), listTrumps(practise(["6c"])).length),
  );
  expect(tallies).toEqual([1, 1, 0]);
});

test("a drill outlives its game, one that cannot be read is named, and one that is no error is dropped", () => {
  const errorLines = [];
  jest.spyOn(stdio, "writeText").mockImplementation((text) => errorLines.push(text));
  for (const rank of [6, 7, 8]) playError("A♠", rank, ["review"]);
  runSql(
    directory,
    "DELETE FROM entries; UPDATE drills SET moves = 'take' WHERE rowid = 1; UPDATE drills SET moves = '6C' WHERE rowid = 2",
  );
  expect(listTrumps(practise(["resign", "resign"]))).toEqual(["8"]);
  expect(errorLines).toEqual([expect.stringMatching(/the drill at .* cannot be read: move 1 is not legal/)]);
  expect(runSql(directory, "SELECT solvedCount FROM drills WHERE rowid = 2")).toEqual([{ solvedCount: 2 }]);
});

test("practice after a game runs the drills and returns to that prompt, also after quit", () => {
  expect(playError("A♠", 6, ["practice", "quit", "practice", "6c", "history"])).toMatch(
    /You solved 0 of 0 drills\.\n[^]*\nCorrect: [^]*You solved 1 of 1 drill\.\n\nType review.*: history\n1\. /,
  );
});

test("the end of the input is reported before the tally", () => {
  playError("A♠", 6);
  expect(practise([])).toMatch(
    /\nThe input ended before the drills were over\.\nYou solved 0 of 0 drills\.\n$/,
  );
});
