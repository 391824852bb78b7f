import * as stdio from "../../../src/console/stdio";
import { createTempDirectory } from "../../support/programs";
import { listGames, runKozel, runSql } from "../../support/stores";

afterEach(() => jest.restoreAllMocks());

test.each([
  ["playedAt = 'x'", "its time is not a date"],
  ["lines = '[\"take\"]'", "move 1 is not legal"],
  ["moves = 'take'", "its moves are in none of its lines"],
  ["lines = 'x'", "JSON"],
  ["recency = '[4]'", "its lines and their order do not match"],
  ["options = 'x'", "is not an option"],
])("an entry with %s is named and left as it is, and the others open", (assignment, cause) => {
  const directory = createTempDirectory();
  const errorLines = [];
  jest.spyOn(stdio, "writeText").mockImplementation((text) => errorLines.push(text));
  runKozel(directory, "--seed 1 --first you", ["resign", "undo"]);
  runKozel(directory, "--seed 313", ["6c", "resign", "undo"]);
  runSql(directory, `UPDATE entries SET ${assignment} WHERE seed = 313`);
  const rows = runSql(directory, "SELECT * FROM entries WHERE seed = 313");
  const message = new RegExp(`the saved game with seed 313 against simple cannot be read: .*${cause}`);

  expect(listGames(directory).slice(1)).toEqual([expect.stringMatching(message), "simple  lost"]);
  expect(() => runKozel(directory, "--game 1")).toThrow(message);
  expect(runKozel(directory, "--continue")).toContain("with seed 1.");
  expect(runKozel(directory, "--practice")).toContain("No drill is due");
  expect(errorLines).toEqual([expect.stringMatching(message), expect.stringMatching(message)]);
  expect(runKozel(directory, "--seed 313", ["7s"])).toMatch(message);
  expect(runSql(directory, "SELECT * FROM entries WHERE seed = 313")).toEqual(rows);
});

test("--continue is offered only where it would open the game as it stands", () => {
  const directory = createTempDirectory();
  const visits = [
    ["--seed 313", []],
    ["--seed 313", ["6c"]],
    ["--continue", []],
    ["--seed 313", []],
    ["--seed 1", []],
  ];
  expect(
    visits.map(([options, input]) => /\w+: --continue/.exec(runKozel(directory, options, input))?.[0]),
  ).toEqual([undefined, "saved: --continue", "saved: --continue", undefined, "unfinished: --continue"]);
});
