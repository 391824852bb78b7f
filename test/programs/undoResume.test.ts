import { getLastTable, runProgram } from "../support/programs";
import { playSeededGame } from "../support/records";

const getResumeLine = (output) => /^Resume with: (.*)$/m.exec(output)?.[1];

// Users store these lines, so every release must reach these tables from them. Never regenerate them.
test.each([
  [
    "--seed 313 --level simple --moves 6C,AC,done,6H,QD,QS,take,9H",
    "Trump: 9♦ (diamonds)   Bank: 20   Computer holds 5 cards\nTable: 9♥/?\nYour hand: 10♣ Q♣ K♣ 6♥ 7♠ J♠ Q♠ Q♦",
  ],
  [
    "--seed 8 --level casual --first computer --ascii --moves 10H,QH,10D,JD,JC,7S,7H,QS,done,10C,KC,KD,10S,done,6D",
    "Trump: KS (spades)   Bank: 12   Computer holds 5 cards\nTable: 6D/?\nYour hand: AC 7D 8D AD 8H 9H",
  ],
  [
    "--seed 0 --level strong --deck AS,AH,AD,AC,KS,KH,KD,KC,QS,QH,QD,QC,JS,JH,JD,JC,10S,10H,10D,10C,9S,9H,9D,9C,8S,8H,8D,8C,7S,7H,7D,7C,6S,6H,6D,6C --moves QD,AD,QH,KH,KD,AC,QS,KS,done,10D,take,10H,JH",
    "Trump: 6♣ (clubs)   Bank: 15   Computer holds 6 cards\nTable: 10♥/J♥\nYour hand: A♥ 9♠ 10♠ A♠ 10♣",
  ],
  [
    "--seed 4294967295 --level expert --review --moves 6D,JD,done,8C,take,10C,take,6C,8C,8S,9S,done,KD,JH,done,JC,take,KC,take,7D,take,10D,AD,done,7S,KS,7D,QD,KC",
    "Trump: 10♥ (hearts)   Bank: 12   Computer holds 5 cards\nTable: 7♠/K♠ 7♦/Q♦ K♣/?\nYour hand: 7♥ 8♥ Q♥ K♥",
  ],
])("%s reaches its table", (options, table) => {
  const { stdout, status } = runProgram(`kozel ${options}`, "quit\n");
  expect([status, getLastTable(stdout), getResumeLine(stdout)]).toEqual([0, table, options]);
  expect(stdout).not.toMatch(/^(You|Computer) (lead|beat|take|end)/m);
});

test.each([
  ["quit\n", 0],
  ["", 1],
])("a game stopped by %j continues identically from its resume line", (stop, code) => {
  const options = "kozel --seed 313 --level expert --first you --ascii";
  const stopped = runProgram(options, `6c\n\n${stop}`);
  const rest = "\n\n\nhint\nquit\n";
  const [resumed, uninterrupted] = [
    runProgram(`kozel ${getResumeLine(stopped.stdout)}`, rest),
    runProgram(options, `6c\n\n${rest}`),
  ];
  const resumedOutput = resumed.stdout.slice(resumed.stdout.indexOf("Trump:"));
  expect([stopped.status, uninterrupted.stdout.slice(-resumedOutput.length)]).toEqual([code, resumedOutput]);
});

test("there is no resume line before the user has moved", () => {
  expect(getResumeLine(runProgram("kozel --first computer", "quit\n").stdout)).toBeUndefined();
});

test("undo reverts one move, or whole rounds", () => {
  const table = (input) => getLastTable(runProgram("kozel --seed 313", input.replaceAll(",", "\n")).stdout);
  expect(table("6c,,,undo")).toBe(table("6c,,"));
  expect(table("6c,,,,Undo 02")).toBe(table("6c,,"));
  expect(table("6c,,,undo,undo,undo")).toBe(table("sort,sort"));
});

test("an undo that cannot be done names the cause, and changes nothing", () => {
  const { stdout } = runProgram("kozel --seed 313", "undo\n6c\nundo 0\nundo 2\nundo x\nundo -1\n");
  expect(stdout.match(/(?<=^Sorry, ).{20}/gm)).toEqual([
    "you have made no mov",
    "you have made no mov",
    "you have made no mov",
    '"x" is not a round; ',
    '"-1" is not a round;',
  ]);
  expect(getResumeLine(stdout)).toBe("--seed 313 --level simple --moves 6C,AC");
});

test("--moves takes every spelling that a prompt does, and the computer answers the last", () => {
  const { stdout } = runProgram("kozel --seed 313 --moves ６♣️,Ace\tof\tClubs,DONE,h06,queen", "quit\n");
  expect(stdout).toMatch(/^Computer leads Q♠/m);
  expect(getResumeLine(stdout)).toContain("--moves 6C,AC,done,6H,QD,QS");
});

test.each([
  ["6C,7S", "move 2 is not legal: 7S is not in the computer's hand"],
  ["6C,AC,take", "move 3 is not legal: only the defender can take"],
  ["6C,AC,,6H", "move 3 is not legal"],
  ["done", "move 1 is not legal: you must lead"],
])("--moves %s is a bad option", (moves, cause) => {
  expect(runProgram(`kozel --seed 313 --moves ${moves}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a whole game can be given, to be reviewed, and a pipe is asked nothing more", () => {
  const moves = playSeededGame(1).moves.join();
  const { stdout, status } = runProgram(`kozel --seed 1 --review --moves ${moves}`);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/mmme-e-e-e[^]*\nReview: \d+ decisions/)]);
  expect(stdout).not.toMatch(/^Resume|: $/m);
  expect(runProgram(`kozel --seed 1 --moves ${moves},take`).stderr).toContain("the game is over");
});

test.each(["6C AC done", "6C,AC,done,", "6C --moves AC,done"])(
  "--moves %s is --moves 6C,AC,done",
  (moves) => {
    const { stdout } = runProgram(`kozel --seed 313 --moves ${moves}`);
    expect(stdout).toBe(runProgram("kozel --seed 313 --moves 6C,AC,done").stdout);
    expect(stdout).toContain("Starting after 3 moves, in round 2.\n");
  },
);
