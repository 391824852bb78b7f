import { Autosave } from "../../../src/kozel/cli/Autosave";
import { SaveDirectory } from "../../../src/kozel/cli/SaveDirectory";
import { createTempDirectory } from "../../support/programs";

let directory;
beforeEach(() => {
  jest.useFakeTimers();
  directory = new SaveDirectory(createTempDirectory());
});

function saveGame(autosave, seed, winner = undefined, isMove = true) {
  jest.advanceTimersByTime(1000);
  autosave.saveGame(`--seed ${seed}`, winner, isMove);
}

const listGames = () =>
  directory
    .readAllGames(jest.fn())
    .map(({ options, result, isCounted }) => `${options} ${result} ${isCounted}`);

test("the first move creates the file, and later moves and undos replace it", () => {
  const autosave = new Autosave(jest.fn(), true, undefined, directory);
  saveGame(autosave, 1, undefined, false);
  expect(listGames()).toEqual([]);
  saveGame(autosave, 2);
  saveGame(autosave, 3, undefined, false);
  expect(listGames()).toEqual(["--seed 3 unfinished true"]);
});

test("a finished game's file is kept, and a move after an undo starts an uncounted file", () => {
  const autosave = new Autosave(jest.fn(), true, undefined, directory);
  saveGame(autosave, 1, 1);
  saveGame(autosave, 2, undefined, false);
  expect(listGames()).toEqual(["--seed 1 lost true"]);
  saveGame(autosave, 3, 0);
  expect(listGames()).toEqual(["--seed 3 won false", "--seed 1 lost true"]);
});

test("of two processes that continue one game, neither overwrites the other", () => {
  saveGame(new Autosave(jest.fn(), true, undefined, directory), 1);
  const [first, second] = [0, 1].map(
    () => new Autosave(jest.fn(), true, directory.readLatestGame(), directory),
  );
  saveGame(first, 2, 0);
  saveGame(second, 3);
  expect(listGames()).toEqual(["--seed 3 unfinished false", "--seed 2 won true"]);
});

test.each(["EACCES", "EROFS"])("%s is reported once, and saving resumes when it can", (code) => {
  const printLine = jest.fn();
  const autosave = new Autosave(printLine, true, undefined, directory);
  const writeGame = jest.spyOn(directory, "writeGame").mockImplementation(() => {
    throw new Error(code);
  });
  for (const seed of [1, 2]) saveGame(autosave, seed);
  writeGame.mockRestore();
  saveGame(autosave, 3);
  expect([printLine.mock.calls, listGames()]).toEqual([
    [[`This game cannot be saved: ${code}`]],
    ["--seed 3 unfinished true"],
  ]);
});
