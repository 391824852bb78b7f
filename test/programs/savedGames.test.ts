import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../src";
import { createDeck } from "../support/cards";
import {
  createTempDirectory,
  formatShellCommand,
  getLastTable,
  runProgram,
  selectKozelReply,
  spawnInTerminal,
  testOnLinux,
} from "../support/programs";
import { STORED_PUZZLE_OPTIONS } from "../support/records";
import { copyFixture, extractListing, WINNING_INPUT } from "../support/stores";

const copyDataHome = (name) => dirname(copyFixture(name));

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

/** Sends each line at a terminal, then leaves by `exitKeys`, and returns all the output. */
async function playLines(options, dataHome, lines, exitKeys = "quit\r") {
  const { game, output: intro } = await startKozel(options, dataHome);
  let output = intro;
  for (const line of lines) output += await game.sendKeys(`${line}\r`);
  output += await game.sendKeys(exitKeys);
  await game.waitForExit();
  return output.replaceAll("\r", "");
}

const listGames = (dataHome, options = "") =>
  extractListing(runKozel(`--games ${options}`.trim(), dataHome).stdout);

testOnLinux("redo works after an undo, Ctrl-C and --continue", async () => {
  const dataHome = createTempDirectory();
  const output = await playLines("--seed 313", dataHome, [...WINNING_INPUT.slice(0, 20), "undo 5"], "\x03");
  expect(getLastTable(runKozel("--continue", dataHome, "redo\n").stdout)).toBe(
    getLastTable(output.split("undo 5")[0]),
  );
});

testOnLinux("two programs that move at once in one game both keep their move", async () => {
  const dataHome = createTempDirectory();
  await playLines("--seed 313", dataHome, WINNING_INPUT.slice(0, 5));
  const programs = [await startKozel("--continue", dataHome), await startKozel("--continue", dataHome)];
  const outputs = await Promise.all(
    programs.map(({ game }, index) => game.sendKeys(`${["js", "qs"][index]}\r`)),
  );
  for (const { game } of programs) await game.sendKeys("quit\r");
  const tables = [1, 2].map((number) =>
    getLastTable(runKozel("--game 1", dataHome, `redo ${number}\n`).stdout),
  );
  expect(tables.sort()).toEqual(outputs.map(getLastTerminalTable).sort());
  expect(listGames(dataHome).slice(1)).toEqual(["simple  unfinished"]);
});

testOnLinux(
  "a resume line, a second win and a retry are one entry, and again skips a saved deal",
  async () => {
    const dataHome = createTempDirectory();
    const stopped = await playLines("--seed 313", dataHome, WINNING_INPUT.slice(0, 5));
    expect(stopped).toMatch(/--continue takes it up\.\nResume with: .*\n$/);
    expect(await playLines("--seed 1", dataHome, [])).toMatch(/unfinished: --continue/);
    await playLines(/Resume with: (.*)/.exec(stopped)[1], dataHome, WINNING_INPUT.slice(5));
    const replayed = await playLines("--seed 313", dataHome, [...WINNING_INPUT, "undo 2", "take", "redo"]);
    expect([replayed.includes("redo returns to it"), replayed.includes("--continue")]).toEqual([true, false]);
    expect(listGames(dataHome)).toEqual(["simple: 1 won, 0 lost", "simple  won"]);
    expect(await playLines("--game 1", dataHome, ["redo"])).toMatch(
      /You win[^]*--moves 6C,AC,done,6H,take,\w+\n$/,
    );

    const findNextSeed = async (number) =>
      /A new game: --seed (\d+)/.exec(await playLines(`--game ${number}`, dataHome, ["again", "resign"]))[1];
    expect(await findNextSeed(1)).toBe("1056874110");
    expect(await findNextSeed(2)).not.toBe("1056874110");
    expect(listGames(dataHome)).toEqual([
      "simple: 1 won, 2 lost",
      "simple  lost",
      "simple  lost",
      "simple  won",
    ]);
  },
);

testOnLinux("a hint marks a game, and puzzles are kept apart", async () => {
  const dataHome = createTempDirectory();
  await playLines("--seed 313", dataHome, ["hint xyz", "6c"]);
  await playLines("--seed 1 --first you", dataHome, ["hint", "resign"]);
  for (let count = 0; count < 2; count++) await playLines("--puzzle --seed 2", dataHome, ["resign"]);
  expect(listGames(dataHome)).toEqual([
    "simple: 0 won, 1 lost",
    "simple  lost, with help",
    "simple  unfinished",
  ]);
  expect(listGames(dataHome, "--puzzle")).toEqual([
    "Solved: 0 of 1 puzzle, with a streak of 0.",
    "puzzle  not solved",
  ]);
  expect(runKozel("--continue", dataHome).stdout).toContain("Table: 6♣/A♣");
  expect(runKozel("--puzzle --game 1", dataHome).stdout).toMatch(/The puzzle of[^]*Computer wins/);
  expect(runKozel("--puzzle --continue", dataHome).stderr).toContain("no unfinished puzzle");
});

testOnLinux(
  "errors are reviewed once, with progress, and drilled at a terminal or through a pipe",
  async () => {
    const dataHome = createTempDirectory();
    expect(runKozel("--practice", dataHome).stdout).toMatch(/^No drill is due[^]*--puzzle/);
    // Each game throws away the ace of trumps.
    for (const seed of [1, 2]) {
      const deck = createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", `${5 + seed}♠`);
      await playLines(`--seed ${seed} --deck ${deck}`, dataHome, ["as", "resign"]);
    }
    const readDatabase = () => readFileSync(join(dataHome, "kozel", "games.sqlite"));
    const bytes = readDatabase();
    expect(runKozel("--practice --ascii", dataHome, "6c\n")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /\nPractice: drill 1\.[^]*\nCorrect: lead 6C[^]*\nYou solved 1 of 1 drill\.\n$/,
      ),
    });
    expect(readDatabase().equals(bytes)).toBe(true);
    expect(await playLines("--practice", dataHome, ["6c"])).toMatch(
      /Reviewing: 0% +Reviewing: 50% {20,}Find a better[^]*You solved 1 of 1 drill/,
    );
    expect(await playLines("--practice", dataHome, [], "as\r")).toMatch(
      /^(?![^]*Reviewing)[^]*You solved 0 of 1 drill/,
    );
    expect(runKozel("--practice --review", dataHome).status).toBe(2);
  },
);

const FAIL_HOME_LOOKUP = `--import 'data:text/javascript,import os from "node:os"; os.homedir = () => { throw Error("ENOENT") }'`;

testOnLinux.each([
  ["disk I/O error", (command) => `ulimit -f 0; ${command}`],
  ["ENOTDIR", (command) => `XDG_DATA_HOME=/dev/null ${command}`],
  ["node:sqlite", (command) => command.replace(" ", " --no-experimental-sqlite ")],
  ["there is no home directory", (command) => command.replace(" ", ` ${FAIL_HOME_LOOKUP} `)],
])("'%s' is reported in one line, and the game continues", async (cause, wrapCommand) => {
  const game = spawnInTerminal(wrapCommand(formatShellCommand("kozel --seed 313")));
  let output = await game.sendKeys();
  // The message has a colon, and so may look like a prompt while it arrives.
  game.child.stdin.write("6c\rdone\rquit\r");
  expect(await game.waitForExit()).toBe(0);
  output += await game.sendKeys();
  expect(output.match(/This game cannot be saved: .*/g)).toEqual([expect.stringContaining(cause)]);
  expect(output).toContain("Computer leads 6♥");
  expect(output).not.toContain("--continue");
});

testOnLinux("a win that cannot be saved while the database is locked is saved at the exit", async () => {
  const dataHome = createTempDirectory();
  const { game } = await startKozel("--seed 313", dataHome);
  for (const line of WINNING_INPUT.slice(0, -1)) await game.sendKeys(`${line}\r`);
  const database = new DatabaseSync(join(dataHome, "kozel", "games.sqlite"));
  database.exec("BEGIN EXCLUSIVE");
  expect(await game.sendKeys(`${WINNING_INPUT.at(-1)}\r`)).toContain("database is locked");
  database.close();
  await game.sendKeys("quit\r");
  expect(listGames(dataHome)).toEqual(["simple: 1 won, 0 lost", "simple  won"]);
});

testOnLinux("a relative XDG_DATA_HOME is ignored", () => {
  const home = createTempDirectory();
  mkdirSync(join(home, ".local"));
  renameSync(copyDataHome("format1"), join(home, ".local", "share"));
  expect(runProgram("kozel --games", "", { HOME: home, XDG_DATA_HOME: "relative" }).stdout).toContain(
    "1 won",
  );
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
  const copyFixtures = () => copyDataHome("format1");

  testOnLinux("--games totals the counted games, and lists them all", () => {
    expect(runKozel("--games", copyFixtures()).stdout).toBe(`simple: 1 won, 1 lost
casual: 0 won, 0 lost
strong: 0 won, 1 lost
expert: 0 won, 0 lost
Progress: it takes 3 reviewed games without help, and you have 0. Type review
  after a game, or run --practice.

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
    ["--game 0", "from 1 to"],
    ["--continue --seed 1", "only, not --seed"],
    ["--game 1 --continue", "only, not --continue"],
  ])("%s is a bad option", (options, cause) => {
    expect(runKozel(options, copyFixtures())).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  testOnLinux("a damaged file is named once, and a puzzle opens", () => {
    const dataHome = copyFixtures();
    const writeFile = (name, text) => writeFileSync(join(dataHome, "kozel", name), text);
    writeFile("damaged.txt", "--seed");
    writeFile(
      "puzzle.txt",
      `${STORED_PUZZLE_OPTIONS}\nSaved: 2027-01-07T23:14:00.000Z\nResult: unfinished\nCounted: no\nFormat: 1\n`,
    );
    expect(runKozel("--puzzle --continue", dataHome)).toMatchObject({
      stdout: expect.stringContaining("Table: 10S/?\nYour hand: QH 6S QS"),
      stderr: expect.stringMatching(/^kozel: skipped the damaged file .*damaged\.txt: .*five lines.*\n$/),
    });
    expect(runKozel("--games", dataHome).stderr).toBe("");
  });
});

// The program wrote this database, and every later release must open it. Never regenerate it.
testOnLinux("format 2 opens with its totals, its retry, its puzzle and its drill", () => {
  const dataHome = copyDataHome("format2");
  expect(listGames(dataHome)).toEqual([
    "simple: 1 won, 0 lost",
    "simple  lost, not counted",
    "casual  unfinished",
    "simple  won",
  ]);
  expect(listGames(dataHome, "--puzzle")).toEqual([
    "Solved: 0 of 1 puzzle, with a streak of 0.",
    "puzzle  not solved",
  ]);
  expect(runKozel("--game 3", dataHome).stdout).toContain("You win");
  expect(runKozel("--continue", dataHome, "redo\n").stdout).toMatch(
    /Starting after 2 moves[^]*--level casual --first you --moves 6D,JD,done,JS\n$/,
  );
  expect(runKozel("--practice", dataHome, "resign\n").stdout).toContain(
    "In the game, your move was: lead A♠",
  );
});

// The program wrote this database, and every later release must open it. Never regenerate it.
testOnLinux("format 3 opens with its totals, its lines, its puzzle and its drill", () => {
  const dataHome = copyDataHome("format3");
  expect([...listGames(dataHome), ...listGames(dataHome, "--puzzle")]).toEqual([
    "simple: 0 won, 1 lost",
    "casual  unfinished",
    "simple  lost, not counted",
    "simple  lost, won on a retry",
    "Solved: 0 of 1 puzzle, with a streak of 0.",
    "puzzle  not solved",
  ]);
  expect(runKozel("--game 3", dataHome, "quit\n").stdout).toContain("Computer wins");
  expect(runKozel("--continue", dataHome, "history\n").stdout.match(/^Line .*/gm)).toEqual([
    "Line 1: from the deal to round 2, unfinished",
    "Line 2: from 7♠ in round 1 to round 1, unfinished (current)",
  ]);
  expect(runKozel("--practice", dataHome, "resign\n").stdout).toContain(
    "In the game, your move was: lead A♠",
  );
});

testOnLinux("the costliest drill comes first, also if its review cannot be stored", async () => {
  const dataHome = createTempDirectory();
  const hands = ["Q♠", "A♠", "K♠"].map((trump) => `6♣ 6♦ 9♥ J♣ Q♦ ${trump}`);
  for (const hand of hands)
    await playLines(`--seed 1 --deck ${createDeck(hand, "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠")}`, dataHome, [
      hand.slice(-2),
      "resign",
    ]);
  const listLosses = (output) =>
    [
      ...output.replace(/\s+/g, " ").matchAll(/Wrong: lead \S+ \((\d+)%\)\. The best is lead \S+ \((\d+)%/g),
    ].map(([, played, best]) => best - played);
  const game = spawnInTerminal(`ulimit -f 0; ${formatShellCommand("kozel --practice")}`, dataHome);
  let output = "";
  while (!output.includes("You solved")) {
    output += await game.sendKeys(/Your hand: .* (\S+)\r\nLead any card: $/.exec(output)?.[1].concat("\r"));
  }
  const losses = listLosses(output);
  expect([losses.length > 1, losses]).toEqual([true, losses.toSorted((a, b) => b - a)]);
  expect(output.match(/This review cannot be saved/g)).toHaveLength(1);
});
