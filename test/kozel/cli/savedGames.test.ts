import { Refusal } from "../../../src";
import { printLine } from "../../../src/console/program";
import { isSeedSaved, printContinueNotice } from "../../../src/kozel/cli/savedGames";
import { gameStore } from "../../../src/kozel/cli/stores";

jest.mock("../../../src/console/program");
jest.mock("../../../src/kozel/cli/stores", () => ({ gameStore: {} }));

const entry = { id: 7, kind: "puzzle", moves: "6C" };

test.each([
  [true, entry, true],
  [false, entry, false],
  [true, { ...entry, id: 8 }, false],
  [true, { ...entry, moves: "7C" }, false],
  [true, undefined, false],
])(
  "with isSaved=%p and %j next to continue, --continue is offered: %p",
  (isSaved, unfinishedEntry, isOffered) => {
    printLine.mockClear();
    gameStore.findUnfinishedEntry = () => unfinishedEntry;
    printContinueNotice({ entry, isSaved });
    expect(printLine.mock.calls.flat()).toEqual(
      isOffered ? ["This puzzle is saved: --puzzle --continue takes it up."] : [],
    );
  },
);

test("no seed is saved in a store that cannot be read", () => {
  gameStore.hasSeed = () => {
    throw new Refusal("locked");
  };
  expect(isSeedSaved("game", 1)).toBe(false);
});
