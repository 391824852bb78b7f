import { createDeck } from "../support/cards";
import { playOverPipes, runProgram } from "../support/programs";

const DECK = createDeck("6♣ 6♦ 9♥ K♥ 8♣ 7♠", "9♣ J♣ 7♥ 10♥ Q♥ A♣", "A♠", "K♦ Q♦").join(",");
const MOVE_START =
  /^(You (lead|beat|take|end the round|win)|Computer (leads|beats|takes|ends the round|wins))/;
const getMoveLines = (output) => output.split("\n").filter((line) => MOVE_START.test(line));

test("another program can play whole games move by move, and either side can be the goat", async () => {
  const winners = new Set();
  for (const seed of [5, 6, 7, 8]) {
    const { output, inputLines, code } = await playOverPipes(`kozel --seed ${seed}`);
    expect(code).toBe(0);
    expect(output).not.toContain("Sorry");
    expect(output).toContain("Bank: 0");
    expect(getMoveLines(output).filter((line) => /^You (?!win)/.test(line))).toHaveLength(inputLines.length);
    expect(runProgram(`kozel --seed ${seed}`, inputLines.join("")).stdout).toBe(output);
    winners.add(/^(You win|Computer wins).*goat.*mmme-e-e-e/m.exec(output)[1]);
  }
  expect(winners.size).toBe(2);
});

test("the expert plays a whole game, hints do not change it, and a review follows", async () => {
  const { output, inputLines } = await playOverPipes("kozel --seed 4 --level expert");
  const coached = runProgram(
    "kozel --seed 4 --level expert --review",
    inputLines.map((line) => `hint\n${line}`).join(""),
  );
  expect(getMoveLines(coached.stdout)).toEqual(getMoveLines(output));
  expect(coached.stdout.match(/^Hint: /gm)).toHaveLength(inputLines.length);
  expect(coached.stdout).toMatch(/mmme-e-e-e[^]*\nReview: /);
  expect(coached.stdout).not.toMatch(/^(Hint|Round|Your).{77}/m);
});

test("take and done work where they apply, and other commands cost no move", () => {
  const { stdout } = runProgram(
    `kozel --deck ${DECK}`,
    "\nq\nsort\nhelp\nrules\n6c\ntake\ndone\ndone\ntake\n",
  );
  expect(getMoveLines(stdout).slice(0, 5)).toEqual([
    "You lead 6♣",
    "Computer beats 6♣ with 9♣",
    "You end the round",
    "Computer leads 7♥",
    "You take 7♥",
  ]);
  expect(stdout.match(/^Sorry, .{15}/gm)).toEqual([
    "Sorry, you must lead a",
    "Sorry, q could be a qu",
    "Sorry, only the defend",
    "Sorry, only the leader",
  ]);
  expect(stdout).toContain("Add 6♦ 9♥, or press Enter to end the round: ");
});

test("the computer's cards stay hidden", () => {
  expect(runProgram(`kozel --deck ${DECK}`, "6c\nquit\n").stdout).not.toMatch(/J♣|7♥|10♥|Q♥|A♣/);
});

test("--ascii makes all of the game's own text ASCII", () => {
  const { stdout } = runProgram(`kozel --ascii --review --deck ${DECK}`, "help\nrules\nhint\n7s\nac\nkh\n\n");
  expect(stdout).toContain("Your hand: 6C 8C 6D 9H KH 7S");
  expect(stdout).toMatch(/^[\n -~]+$/);
  expect(runProgram("kozel --ascii", "5♥\n").stdout).toContain('Sorry, "5♥" is not');
});
