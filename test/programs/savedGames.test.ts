import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../src";
import {
  createTempDirectory,
  formatShellCommand,
  getLastTable,
  playToPostGamePrompt,
  ROOT,
  runProgram,
  selectKozelReply,
  spawnInTerminal,
  testOnLinux,
} from "../support/programs";

const getLastTerminalTable = (output) => getLastTable(output.replaceAll("\r", ""));
const runKozel = (options, dataHome, input = "quit\n") =>
  runProgram(`kozel ${options}`, input, { XDG_DATA_HOME: dataHome, TZ: "UTC" });

/** Starts Kozel at a terminal, and waits for its first prompt. */
async function startKozel(options, dataHome) {
  const game = spawnInTerminal(`echo $$; exec ${formatShellCommand(`kozel ${options}`.trim())}`, dataHome);
  const output = await game.sendKeys();
  return { game, output, pid: parseInt(output) };
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

testOnLinux.each(["Ctrl-C", "SIGINT", "SIGTERM", "SIGKILL", "SIGHUP", "a closed terminal"])(
  "%s at a random move ends the game, and --continue restores it",
  async (event) => {
    const dataHome = createTempDirectory();
    const random = new Random([...event].reduce((sum, character) => sum + character.charCodeAt(0), 0));
    const {
      game,
      pid,
      output: firstOutput,
    } = await startKozel(`--seed ${random.nextInt(1000)} --level casual`, dataHome);
    let output = firstOutput;
    for (let moveCount = 1 + random.nextInt(15); moveCount > 0; moveCount--)
      output = await game.sendKeys(`${selectKozelReply(output)}\r`);
    if (event === "Ctrl-C") game.child.stdin.write("\x03");
    else if (event.startsWith("SIG")) process.kill(pid, event);
    else game.child.kill("SIGKILL");
    for (let attempt = 0; attempt < 200 && isRunning(pid); attempt++) await sleep(25);
    expect(isRunning(pid)).toBe(false);
    expect(getLastTerminalTable(runKozel("--continue", dataHome).stdout)).toBe(getLastTerminalTable(output));
  },
);

testOnLinux(
  "two games at once have a file each, and a continued game keeps its file and counts",
  async () => {
    const dataHome = createTempDirectory();
    const [first, second] = [
      await startKozel("--seed 313", dataHome),
      await startKozel("--seed 313 --moves 6C,AC", dataHome),
    ];
    await first.game.sendKeys("6c\r");
    await second.game.sendKeys("done\r");
    await first.game.sendKeys("undo\r");
    await first.game.sendKeys("7s\r");
    for (const { game } of [first, second]) await game.sendKeys("quit\r");

    const unplayed = await startKozel("", dataHome);
    expect(unplayed.output).toMatch(/unfinished.*--continue/);
    await unplayed.game.sendKeys("quit\r");
    const { game, output } = await startKozel("--continue", dataHome);
    expect(output).toContain("Table: 7♠/");
    const result = (await playToPostGamePrompt(game, output)).includes("You win") ? "won" : "lost";
    await game.sendKeys("quit\r");
    const { stdout } = runKozel("--games", dataHome);
    expect(stdout).toMatch(
      new RegExp(`^simple: .*1 ${result}[^]* 1\\. .*simple  ${result}\\n 2\\. .*unfinished, not counted\\n$`),
    );
    const afterFinish = await startKozel("", dataHome);
    expect(afterFinish.output).not.toContain("--continue");
    await afterFinish.game.sendKeys("quit\r");
  },
);

testOnLinux.each([
  ["ENOSPC", createTempDirectory()],
  ["ENOTDIR", "/dev/null"],
])("%s is reported in one line, and the game continues", async (code, dataHome) => {
  const { game, pid } = await startKozel("--seed 313", dataHome);
  if (code === "ENOSPC") {
    mkdirSync(join(dataHome, "kozel"));
    symlinkSync("/dev/full", join(dataHome, "kozel", `${pid}.tmp`));
  }
  const output = (await game.sendKeys("6c\r")) + (await game.sendKeys("done\r"));
  expect(output.match(/^This game cannot be saved: \w+/gm)).toEqual([`This game cannot be saved: ${code}`]);
  expect(output).toContain("Computer leads 6♥");
  await game.sendKeys("quit\r");
  expect(await game.waitForExit()).toBe(0);
});

testOnLinux("a game through a pipe writes nothing", () => {
  const dataHome = createTempDirectory();
  runKozel("--seed 313", dataHome, "6c\n");
  expect(readdirSync(dataHome)).toEqual([]);
  expect(runKozel("--games", dataHome).stdout).toMatch(/^There are no saved games/);
  expect(runKozel("--continue", dataHome)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no unfinished game"),
  });
});

// The program wrote these files, and every later release must open them. Never regenerate them.
describe("format 1", () => {
  const copyFixtures = () => {
    const dataHome = createTempDirectory();
    cpSync(join(ROOT, "test", "fixtures", "format1"), join(dataHome, "kozel"), { recursive: true });
    return dataHome;
  };

  testOnLinux("--games totals the counted games, and lists them all", () => {
    expect(runKozel("--games", copyFixtures()).stdout).toBe(`simple: 1 won, 1 lost
casual: 0 won, 0 lost
strong: 0 won, 1 lost
expert: 0 won, 0 lost

Your last games, which --game N opens:
 1. 2027-01-07 23:13  casual  unfinished
 2. 2027-01-07 23:13  simple  unfinished, not counted
 3. 2027-01-07 23:13  strong  lost
 4. 2027-01-07 23:13  simple  lost
 5. 2027-01-07 23:13  simple  won
`);
  });

  testOnLinux("--continue and --game open their games, with --ascii or --review", () => {
    const dataHome = copyFixtures();
    expect(getLastTerminalTable(runKozel("--continue --ascii", dataHome).stdout)).toBe(
      "Trump: AD (diamonds)   Bank: 15   Computer holds 9 cards\nTable: empty\nYour hand: JH QH KH 7S QS 9D",
    );
    expect(runKozel("--game 3 --review", dataHome).stdout).toMatch(/mmme-e-e-e[^]*Review: /);
  });

  testOnLinux.each([
    ["--game 9", "--game 9 is not among your"],
    ["--game 11", "from 1 to 10"],
    ["--continue --seed 1", "only, not --seed"],
    ["--game 1 --continue", "only, not --continue"],
  ])("%s is a bad option", (options, cause) => {
    expect(runKozel(options, copyFixtures())).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  testOnLinux.each([
    ["truncated", (text) => text.slice(0, 40)],
    ["edited to have an invalid date", (text) => text.replace("2027-01", "2027-13")],
    ["edited to have an illegal move", (text) => text.replace("--moves ", "--moves take,")],
  ])("a file that is %s is named, skipped and kept", (_, damage) => {
    const dataHome = copyFixtures();
    const path = join(dataHome, "kozel", readFileSync(join(dataHome, "kozel", "latest"), "utf8"));
    const text = damage(readFileSync(path, "utf8"));
    const expectedOutput = runKozel("--game 2", dataHome).stdout;
    writeFileSync(path, text);
    const stderr = `kozel: skipped the damaged file ${path}\n`;
    expect(runKozel("--continue", dataHome)).toMatchObject({ status: 0, stdout: expectedOutput, stderr });
    expect([runKozel("--games", dataHome).stderr, readFileSync(path, "utf8")]).toEqual([stderr, text]);
  });
});
