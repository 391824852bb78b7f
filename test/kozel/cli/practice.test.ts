import { Refusal } from "../../../src";
import { standardConsole } from "../../../src/console/GameConsole";
import { DrillSession } from "../../../src/kozel/cli/DrillSession";
import { runPractice } from "../../../src/kozel/cli/practice";
import { practiceStore } from "../../../src/kozel/cli/stores";

jest.mock("../../../src/console/stdio", () => ({ isInteractive: true }));
jest.mock("../../../src/console/GameConsole", () => ({ standardConsole: {} }));
jest.mock("../../../src/kozel/cli/stores", () => ({ practiceStore: {} }));

const GAME = { id: 1, seed: 313, options: "--seed 313", finishMoves: "6C,AC,done,6H,QD,QS,resign" };
const createDrill = (position, solvedCount, lostPoints) => ({
  ...GAME,
  moveIndex: 0,
  position,
  solvedCount,
  lostPoints,
});
const getOutput = () => standardConsole.print.mock.calls.join("\n");

beforeEach(() => {
  jest.restoreAllMocks();
  Object.assign(standardConsole, { print: jest.fn(), ask: jest.fn(), status: jest.fn() });
  Object.assign(practiceStore, {
    listUnreviewedGames: () => [],
    listDueDrills: () => [],
    saveReview: jest.fn(),
    saveDrillResult: jest.fn(),
  });
});

test("the progress of the reviews rises through every game, and each review is stored", () => {
  practiceStore.listUnreviewedGames = () => [GAME, { ...GAME, id: 2 }];
  runPractice(false);
  expect(standardConsole.status.mock.calls.flat()).toEqual([
    ...[0, 25, 50, 75].map((percent) => `Reviewing: ${percent}%`),
    "",
  ]);
  expect(practiceStore.saveReview.mock.calls.map(([id]) => id)).toEqual([1, 2]);
});

test("unsolved drills come first, then the costliest, and a solved one is saved with today's date", () => {
  practiceStore.listDueDrills = () => [
    createDrill("a", 1, 90),
    createDrill("b", 0, 10),
    createDrill("c", 0, 20),
  ];
  jest.spyOn(DrillSession.prototype, "play").mockReturnValueOnce(true).mockReturnValue(false);
  expect(runPractice(false)).toBe("finished");
  expect(practiceStore.saveDrillResult.mock.calls.map(([{ position }, date]) => [position, date])).toEqual([
    ["c", expect.stringMatching(/^\d{4}-\d\d-\d\d$/)],
    ["b", null],
    ["a", null],
  ]);
  expect(getOutput()).toMatch(/drill 3 of 3\.\n\nYou solved 1 of 3 drills\.$/);
});

test("a result that cannot be saved and the end of the input are both reported", () => {
  practiceStore.listDueDrills = () => [createDrill("a", 0, 20), createDrill("b", 0, 10)];
  practiceStore.saveDrillResult = () => {
    throw new Refusal("locked");
  };
  standardConsole.ask.mockReturnValueOnce("resign");
  expect(runPractice(false)).toBe("end of input");
  expect(getOutput()).toMatch(
    /cannot be saved: locked\n[^]*\nThe input ended before the drills were over\.\n\nYou solved 0 of 1 drill\.$/,
  );
});
