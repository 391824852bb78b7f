import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createPuzzle, puzzleOpponent } from "../../../src/kozel/coach/puzzle";
import { KozelGame } from "../../../src/kozel/KozelGame";
import { createTempDirectory } from "../../support/programs";
import { INTERRUPT, listGames, runKozel, runSql, WINNING_INPUT } from "../../support/stores";

const [OPENING, REST] = [WINNING_INPUT.slice(0, 5), WINNING_INPUT.slice(5)];
const WHOLE_GAME = (() => {
  const output = runKozel(createTempDirectory(), "--seed 313", WINNING_INPUT.slice(0, -1));
  return `--seed 313 --moves ${/--moves (\S+)/.exec(output)[1]},KD`;
})();
const getLastRound = (output) => Number(output.match(/(?<=Back in round )\d+/g).at(-1));

let directory;
const run = (options, input = []) => runKozel(directory, options, input);
const getPath = (parent = directory) => join(parent, "games.sqlite");

beforeEach(() => (directory = createTempDirectory()));

describe("no move is lost", () => {
  test("after undo, another move and undo, both lines are saved", () => {
    run("--seed 313", [...OPENING, "undo 1", "7s", "undo", INTERRUPT]);
    expect(run("--continue", ["history"]).match(/^Line .*/gm)).toEqual([
      "Line 1: from the deal to round 3, unfinished",
      "Line 2: from 7♠ in round 1 to round 1, unfinished (current)",
    ]);
  });

  test("each restart of a seed with another first move adds a line", () => {
    run("--seed 313", OPENING);
    for (const card of ["7s", "js"])
      expect(run("--seed 313", [card, INTERRUPT])).toContain("redo returns to it");
    expect(run("--game 1", ["redo 1", "redo 3"])).toMatch(/round 3, at the end of line 1[^]*end of line 3/);
  });

  test("a second redo reverses a stray one", () => {
    expect(getLastRound(run("--seed 313", ["7s", "undo", ...OPENING, "redo", "redo"]))).toBe(3);
  });

  test("opening an entry writes nothing", () => {
    run("--seed 313", OPENING);
    const rows = runSql(directory, "SELECT * FROM entries");
    for (const options of ["--seed 313", "--seed 313 --moves 7S", "--continue", "--game 1"])
      run(options, ["seen", "history"]);
    expect(runSql(directory, "SELECT * FROM entries")).toEqual(rows);
  });

  test("a finished entry opens at its first finish, and redo goes to the line that was current", () => {
    run("--seed 313", ["resign", "undo", ...WINNING_INPUT]);
    expect(run("--game 1", ["redo"])).toMatch(/game against simple[^]*Computer wins[^]*line 2\.\nYou win/);
    expect(listGames(directory)).toEqual(["simple: 0 won, 1 lost", "simple  lost, won on a retry"]);
  });
});

describe("the result of a win", () => {
  test.each([
    [
      "a review and --continue",
      [
        ["--seed 313 --review", OPENING],
        ["--continue", REST],
      ],
      "won",
    ],
    [
      "a restart and redo",
      [
        ["--seed 313", [...OPENING, INTERRUPT]],
        ["--seed 313", ["redo", ...REST]],
      ],
      "won",
    ],
    ["undo and the same moves", [["--seed 313", [...OPENING, "undo 1", ...WINNING_INPUT]]], "won"],
    ["a hint on a forced move", [["--seed 313", ["6c", "hint", ...WINNING_INPUT.slice(1)]]], "won"],
    [
      "a resume line",
      [
        ["--seed 313", OPENING],
        ["--seed 313 --moves 6C,AC", WINNING_INPUT.slice(1)],
      ],
      "won",
    ],
    [
      "a hint",
      [
        ["--seed 313", ["hint", INTERRUPT]],
        ["--seed 313", WINNING_INPUT],
      ],
      "won, with help",
    ],
    ["another move", [["--seed 313", ["7s", "undo", ...WINNING_INPUT]]], "won, with help"],
    [
      "new --moves",
      [
        ["--seed 313", ["6c"]],
        ["--seed 313 --moves 6C,AC,done,6H", WINNING_INPUT.slice(2)],
      ],
      "won, with help",
    ],
    ["--moves alone", [["--seed 313 --moves 6C,AC", WINNING_INPUT.slice(1)]], "won, with help, not counted"],
    ["a whole game in --moves", [[WHOLE_GAME, []]], "won, not counted"],
    ["help after it", [["--seed 313", [...WINNING_INPUT, "undo 1", "hint", "7s", "resign"]]], "won"],
  ])("after %s", (_, visits, expected) => {
    for (const [options, input] of visits) run(options, input);
    expect(listGames(directory).slice(1)).toEqual([`simple  ${expected}`]);
  });

  test("a whole game in --moves only adds a line to an entry that counts", () => {
    run("--seed 313", ["7s"]);
    run(WHOLE_GAME, ["redo 1", "redo 2"]);
    expect(listGames(directory)).toEqual(["simple: 0 won, 0 lost", "simple  unfinished"]);
  });

  test("after another move in a second window, it is one counted entry, with help", () => {
    run("--seed 313", [...OPENING, () => void run("--seed 313", ["7s"]), ...REST]);
    expect(listGames(directory)).toEqual(["simple: 1 won, 0 lost", "simple  won, with help"]);
  });
});

describe("in mid-game", () => {
  const playAround = (change) => run("--seed 313", [...OPENING, change, "seen", INTERRUPT]);

  test("a file that is deleted is written again at the next prompt", () => {
    playAround(() => rmSync(getPath()));
    expect(run("--continue")).toContain("in round 3");
  });

  test("another store that is copied over the file keeps its own game too", () => {
    const otherDirectory = createTempDirectory();
    runKozel(otherDirectory, "--seed 1", ["resign"]);
    playAround(() => copyFileSync(getPath(otherDirectory), getPath()));
    expect(listGames(directory)).toEqual(["simple: 0 won, 1 lost", "simple  unfinished", "simple  lost"]);
  });

  test("a win under a lock is saved during the next deal, without the help that followed it", () => {
    let other;
    const lock = () => (other = new DatabaseSync(getPath())).exec("BEGIN EXCLUSIVE");
    const retry = ["undo 1", "7s", "resign"];
    const output = run("--seed 313", [
      ...WINNING_INPUT.slice(0, -1),
      lock,
      "kd",
      ...retry,
      "again",
      () => other.close(),
      "seen",
      INTERRUPT,
    ]);
    expect(output.match(/cannot be saved.*/g)).toEqual([expect.stringContaining("database is locked")]);
    expect(listGames(directory)).toEqual(["simple: 1 won, 0 lost", "simple  won"]);
  });
});

describe("a puzzle", () => {
  const game = new KozelGame({ record: createPuzzle(2), computer: puzzleOpponent });
  const losingMove = `${game.getView().legal[0]}`;
  const solution = [];
  while (game.winner === undefined) {
    const move = puzzleOpponent(game.getView());
    solution.push(`${move}`);
    game.play(move);
  }

  test.each([
    [[], "1 of 1", "solved"],
    [[solution[0], "undo"], "1 of 1", "solved"],
    [["hint"], "0 of 1", "not solved"],
    [[losingMove], "0 of 1", "not solved"],
    [["resign"], "0 of 1", "not solved"],
  ])("after %j and then its solution gives %s", (input, tally, result) => {
    run("--puzzle --seed 2", input);
    expect(run("--puzzle --seed 2", solution)).toContain(`Solved: ${tally}`);
    expect(listGames(directory, "--puzzle")[1]).toMatch(new RegExp(`^puzzle  ${result}`));
  });

  test("that is left after a losing move is in the tally, and ends the streak", () => {
    run("--puzzle --seed 2", solution);
    run("--puzzle --seed 1", [`${createPuzzle(1).getLegalCards()[0]}`]);
    expect(listGames(directory, "--puzzle")[0]).toBe("Solved: 1 of 2 puzzles, with a streak of 0.");
  });
});
