import { runProgram } from "../support/programs";

const getFirstBoard = (output) => output.match(/^ {4}0.*(\n.+)+/m)[0].split("\n");
const getBoardSize = (output) => [
  getFirstBoard(output).length - 1,
  getFirstBoard(output)[0].trim().split(/ +/).length,
];

test("the assignment's example, character for character", () => {
  const { stdout } = runProgram("IntGame --rows 3 --cols 2 --deck 7,4,4,2,2,7", "0,0\n2,1\n0,1\n1,1\n");
  expect(stdout.replace(/^(Player \d|Scores:).*\n/gm, "")).toContain(`
    0    1
 0  x    x
 1  x    x
 2  x    x

Enter a card: 0,0

    0    1
 0  7    x
 1  x    x
 2  x    x

Enter a card: 2,1

    0    1
 0  7    x
 1  x    x
 2  x    7

The cards match, you get a point.

Enter a card: 0,1

    0    1
 0  7    4
 1  x    x
 2  x    7

Enter a card: 1,1

    0    1
 0  7    4
 1  x    2
 2  x    7

The cards do not match.

    0    1
 0  7    x
 1  x    x
 2  x    7

Enter a card: `);
});

test.each([
  "IntGame --deck -1,0,00,-01",
  "StringGame --deck café,$<山羊>,$<山羊>,cafe\u0301",
  "AbilityGame --deck wise,UGLY,ugly,Wise",
])("%s plays to the end", (command) => {
  const { stdout, status } = runProgram(`${command} --players Ann,Bob`, "0,0\n0,1\n0,0\n1,1\n0,1\n1,0\n");
  expect(stdout).toMatch(/Ann: 0 points\nBob: 2 points\nBob wins\n$/);
  expect(status).toBe(0);
});

test.each(["IntGame", "StringGame", "AbilityGame"])(
  "computers finish %s on a board that may repeat values",
  (name) => {
    const { stdout, status } = runProgram(
      `${name} --rows 10 --cols 8 --players 0 --computer simple --computer expert --seed 1`,
    );
    const points = [...stdout.matchAll(/^Computer \d: (\d+) point/gm)].map((match) => Number(match[1]));
    expect([status, points[0] + points[1]]).toEqual([0, 40]);
    expect(stdout).toMatch(/^Computer 1 picks \d,\d\n\n {4}0/m);
    expect(stdout).not.toMatch(/ $/m);
  },
);

test("a computer joins one person by default", () => {
  expect(runProgram("IntGame --computer expert", "quit\n").stdout).toContain(
    "Player 1: 0 points\nComputer: 0 points\n",
  );
});

test.each([
  ["", [4, 4]],
  [" --deck 1,1,2,2,3,3,4,4,5,5,6,6", [3, 4]],
  [" --deck 1,1,2,2,3,3 --cols 1", [6, 1]],
  [" --rows 100 --cols 100 --players 100 --width 100", [100, 100]],
])("IntGame%s has a board of %j", (args, sides) => {
  expect(getBoardSize(runProgram(`IntGame${args}`, "quit\n").stdout)).toEqual(sides);
});

test("names and cards may have 100 characters, and stay text", () => {
  const long = "🐐".repeat(100);
  const { stdout, status } = runProgram(
    `StringGame --players ${long},\x1b[2J --deck ${long},${long}`,
    "0,0\n0,1\n",
  );
  expect(status).toBe(0);
  expect(stdout).toContain(`${long}: 1 point\n\\u001b[2J: 0 points`);
});

test("--hide changes nothing in a pipe, but that it is not offered", () => {
  const runGame = (hide) => runProgram(`IntGame --seed 1 --deck 1,2,1,2${hide}`, "0,0\n0,1\n0,0\n").stdout;
  expect(runGame(" --hide")).toBe(runGame("").replace(" To hide old boards, start with --hide.", ""));
});

test.each(["--players Ann --players Bob", "--players Ann;Bob", "--players Ann Bob", "--players Ann,Bob,"])(
  "%s seats two players",
  (options) => {
    expect(runProgram(`IntGame ${options}`, "quit\n").stdout).toContain(
      "\nAnn: 0 points\nBob: 0 points\nThe game",
    );
  },
);

test("a card of --deck with a letter that only looks Latin is refused for that cause", () => {
  expect(runProgram("AbilityGame --deck wisе,wise").stderr).toContain("Cyrillic");
});
