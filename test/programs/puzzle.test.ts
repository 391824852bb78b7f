import { createPuzzle, puzzleOpponent } from "../../src/kozel/coach/puzzle";
import { KozelGame } from "../../src/kozel/KozelGame";
import { formatShellCommand, runProgram, spawnInTerminal, testOnLinux } from "../support/programs";
import { STORED_PUZZLE_OPTIONS } from "../support/records";

const getLastTable = (output) => output.match(/^Trump: .*\n(?:.+\n)+?Your hand: .*/gm).at(-1);
const HINT = runProgram("kozel --puzzle --seed 3 --ascii", "hint\n").stdout;
const SOLUTION = /^Hint: (.*), which wins by force/m.exec(HINT)[1].split(" ").at(-1).replace("round", "done");
const WRONG_CARD = /(\w+) \(loses by force\)/.exec(HINT.replace(/(take|end the round) \(/g, ""))[1];

test("a puzzle states its task and shows both hands, which a hint does not repeat", () => {
  expect(HINT.match(/^Computer's hand: .*\n(?!Table)/m)).toBeNull();
  expect(HINT).toMatch(/^Puzzle: [^]*Bank: 0 .*\nComputer's hand: .*\nTable: /m);
});

test("a wrong move is played and refuted at once, the solution is not, and undo stops at the start", () => {
  const { stdout } = runProgram(
    "kozel --puzzle --seed 3 --ascii",
    `undo\n${WRONG_CARD}\nundo\nundo\nundo 1\n`,
  );
  expect(stdout).toMatch(
    new RegExp(`^You (lead|beat) .*${WRONG_CARD}\\nThat loses: the computer [^]*undo`, "m"),
  );
  expect([stdout.match(/^Sorry, you have made no move/gm).length, getLastTable(stdout)]).toEqual([
    3,
    getLastTable(HINT),
  ]);
  expect(stdout).not.toContain("Resume");
  expect(runProgram("kozel --puzzle --seed 3", `${SOLUTION}\n`).stdout).toMatch(
    /^You .*\nCorrect: (?![^]*(That loses|Sorry))/m,
  );
  expect(getLastTable(runProgram("kozel --puzzle --seed 3 --ascii", `${SOLUTION}\nretry\n`).stdout)).toBe(
    getLastTable(HINT),
  );
});

test("the resume line has the deal and the start, so it does not depend on the seed's puzzle", () => {
  const { stdout } = runProgram("kozel --puzzle --seed 3 --ascii", `${SOLUTION}\n`);
  const options = /^Resume with: (.*)/m.exec(stdout)[1].replace("--seed 3", "--seed 4");
  expect(getLastTable(runProgram(`kozel ${options}`).stdout)).toBe(getLastTable(stdout));
  expect(getLastTable(runProgram(`kozel ${options}`, "undo\nundo\n").stdout)).toBe(getLastTable(HINT));
});

// Users store these lines, so every release must reach this table. Never regenerate it.
test("a stored puzzle reaches its table", () => {
  expect(getLastTable(runProgram(`kozel ${STORED_PUZZLE_OPTIONS}`).stdout)).toBe(
    "Trump: S (spades)   Bank: 0   Computer holds 4 cards\nComputer's hand: 10D 10H KH AS\nTable: 10S/?\nYour hand: QH 6S QS",
  );
});

test.each([
  ["--puzzle --level simple", "takes no --level"],
  ["--puzzle --moves 6C", "takes no --moves"],
  ["--start 3", "only for a --puzzle"],
  ["--puzzle --seed 313 --start 2 --moves 6C,AC", "with no bank"],
])("%s is a bad option", (options, cause) => {
  expect(runProgram(`kozel ${options}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

testOnLinux("a puzzle won with hints is not solved, and again sets another and takes no level", async () => {
  const game = spawnInTerminal(formatShellCommand("kozel --puzzle --seed 3"));
  let output = await game.sendKeys();
  while (!output.includes("mmme")) {
    const move = /^Hint: (.*), which/m.exec(await game.sendKeys("hint\r"))[1];
    output = await game.sendKeys(`${move.split(" ").at(-1).replace("round", "done")}\r`);
  }
  expect(output).toMatch(/You win[^]*Solved: 0 of 1 puzzle, with a streak of 0/);
  expect(await game.sendKeys("again strong\r")).toContain("a puzzle has no level");
  expect(await game.sendKeys("again\r")).toMatch(/A new game: --seed \d+ --puzzle\r\nPuzzle: [^]*Bank: 0/);
  await game.sendKeys("quit\r");
});

testOnLinux("a puzzle won at the first try with no help is solved, and starts a streak", async () => {
  const record = createPuzzle(3);
  const game = spawnInTerminal(formatShellCommand("kozel --puzzle --seed 3"));
  let output = await game.sendKeys();
  for (const solved = new KozelGame({ record, computer: puzzleOpponent }); solved.winner === undefined;) {
    const move = puzzleOpponent(solved.getView());
    solved.play(move);
    output = await game.sendKeys(`${move}\r`);
  }
  expect(output).toContain("Solved: 1 of 1 puzzle, with a streak of 1.");
  await game.sendKeys("quit\r");
});
