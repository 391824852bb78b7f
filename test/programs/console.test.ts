// What all four programs share: options, input, limits and ways of ending.

import { spawn, spawnSync } from "node:child_process";
import { openSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { getNodeArguments, PROGRAMS, ROOT, testOnLinux, runProgram, spawnProgram } from "../support/programs";

describe.each(PROGRAMS)("%s", (program) => {
  test("--help lists the options, with an example that works", () => {
    const { stdout, status } = runProgram(`${program} --help`);
    expect([status, stdout]).toEqual([0, expect.stringContaining("--seed N")]);
    expect(stdout).not.toMatch(/.{81}/);
    expect(stdout).toMatch(/^ {2}--seed N {18}repeat a game/m);
    expect(runProgram(program + /^Example: \S+(.*)/m.exec(stdout)[1], "quit\n").status).toBe(0);
  });

  test("-h is --help, and --version is the package's", () => {
    expect(runProgram(`${program} -h`).stdout).toBe(runProgram(`${program} --help`).stdout);
    expect(runProgram(`${program} --version`).stdout).toBe(`${require("../../package.json").version}\n`);
  });

  test("a word that is no move and no command points to help", () => {
    expect(runProgram(program, "foo\n").stdout).toMatch(/^Sorry, "foo" is not .* help\.$/m);
  });

  test("a pipe gets colour only when it is forced, and the same text", () => {
    const runGame = (env) =>
      runProgram(`${program} --seed 313`, "0,0\n6c\nhint\nseen\n", { NO_COLOR: undefined, ...env }).stdout;
    const [plain, forced] = [runGame({}), runGame({ FORCE_COLOR: "1" })];
    expect([plain.includes("\x1b"), forced.includes("\x1b")]).toEqual([false, true]);
    expect([stripVTControlCharacters(forced), runGame({ FORCE_COLOR: "0" })]).toEqual([plain, plain]);
  });

  test("prints its seed, which repeats the game", () => {
    const { stdout } = runProgram(program, "0,0\nquit\n");
    expect(runProgram(`${program} ${/--seed \d+/.exec(stdout)[0]}`, "0,0\nquit\n").stdout).toBe(stdout);
  });

  test("the end of the input ends it with code 1, and is not read as Enter", () => {
    const { stdout, stderr, status } = runProgram(program);
    expect([status, stderr]).toEqual([1, ""]);
    expect(stdout).toMatch(/: \nThe input ended before the game was over\.\n.+/);
    expect(stdout).not.toMatch(/^(You take|Sorry)/m);
  });

  test("on an older Node, it names both versions in one line, and loads nothing else", () => {
    const script = `Object.defineProperty(process.versions, "node", { value: "20.1.0" });
      process.on("exit", () => console.log(Object.keys(require.cache).length));
      require("./dist/${program}")`;
    expect(
      spawnSync(process.execPath, ["-e", script], { cwd: ROOT, encoding: "utf8", env: { NO_COLOR: "1" } }),
    ).toMatchObject({
      status: 2,
      stdout: "2\n",
      stderr: "This game needs Node 26 or later, and found Node 20.1.0.\n",
    });
  });

  test("loads neither the terminal library nor any search until it is needed", () => {
    const script = `require("./dist/${program}"); console.error(Object.keys(require.cache).join())`;
    const { stderr } = spawnSync(process.execPath, ["-e", script], { cwd: ROOT, encoding: "utf8" });
    expect(stderr).toContain("Prompter.js");
    expect(stderr).not.toMatch(/readline-sync|string-width|env-paths|Save|engine|coach/);
  });
});

test.each([
  ["IntGame --rows 5 --cols 5", "odd number of cards"],
  ["IntGame --rows 101", "from 1 to 100"],
  ["IntGame --cols 0", "from 1 to 100"],
  ["IntGame --width 101", "from 1 to 100"],
  ["IntGame --players 101", "from 1 to 100"],
  ["IntGame --players 0", "from 1 to 100"],
  ["IntGame --players 100 --computer simple", "from 1 to 100"],
  ["IntGame --players 2 --players Ann", "one number, or only names"],
  ["IntGame --seed 4294967296", "from 0 to 4294967295"],
  ["IntGame --deck 1,1,2,2,3", "even number"],
  ["IntGame --deck 1,1,2,2 --rows 3", "fill no board"],
  ["IntGame --deck 1.5,1.5", "is not a whole number"],
  ["IntGame --deck 9007199254740993,9007199254740992", "is not a whole number from"],
  ["IntGame --computer genius", "simple or expert"],
  ["StringGame --deck x,x", "face down"],
  ["StringGame --deck a,,,a", "empty"],
  [`StringGame --players ${"a".repeat(101)}`, "limit of 100"],
  ["AbilityGame --deck none,none", "strong, weak"],
  ["kozel --deck 6C,7C", "36 cards"],
  ["kozel --deck 5C", "ranks are 6 7"],
  ["kozel --first me", "you or computer"],
  ["kozel --rows 4", "--level"],
])("%s is refused in one line", (command, cause) => {
  const { stdout, stderr, status } = runProgram(command);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr).toContain(cause);
});

test("an error that is not a Refusal is not reported as a bad option", () => {
  const script = `require("./dist/console/program").runProgram({ options: {} }, () => null.member)`;
  expect(spawnSync(process.execPath, ["-e", script], { cwd: ROOT, encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("TypeError"),
  });
});

describe("piped input", () => {
  const GAME = "IntGame --seed 4294967295 --deck 1,1";
  const removeEcho = (output) => output.replace(/^(Enter a card:).*/gm, "$1");

  test.each(["0,0\r\n0,1\r\n", "0,0\r0,1\r", "\ufeff0,0\n0,1\n", "0,0\n0,1", " 00 ,\t0 \n[0;1]\n"])(
    "%j is as clean input",
    (input) => {
      expect(removeEcho(runProgram(GAME, input).stdout)).toBe(
        removeEcho(runProgram(GAME, "0,0\n0,1\n").stdout),
      );
    },
  );

  test("an empty line does not discard the buffered lines after it", () => {
    expect(runProgram(GAME, "\n0,0\n0,1\n").status).toBe(0);
  });

  test("lines that arrive together are all read", () => {
    const { stdout, status } = runProgram(GAME, `${"🐐\n".repeat(20_000)}0,0\n0,1\n`);
    expect([status, stdout.match(/^Sorry, "🐐"/gm).length]).toEqual([0, 20_000]);
  });

  test.each([
    [4096, 0],
    [4097, 1],
    [1_000_000, 1],
  ])("a line of %i bytes gets %i refusal for its length", (bytes, refusals) => {
    const { stdout, status } = runProgram(GAME, `${"0,0".padEnd(bytes)}\n0,0\n0,1\n`);
    expect([status, stdout.split("limit of 4096 bytes").length - 1]).toEqual([0, refusals]);
  });

  test("control characters and broken UTF-8 are not echoed", () => {
    const { stdout } = runProgram(GAME, Buffer.from("\x1b[2J\x07\x00\xff\xc2\x9b$(id)\n", "latin1"));
    expect(stdout).toContain("$(id)");
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  test("a script in UTF-16 is refused with that cause, and makes no move", () => {
    const { stdout } = runProgram(
      "kozel --seed 313 --first computer",
      Buffer.from("\ufefftake\r\n\r\n", "utf16le"),
    );
    expect(new Set(stdout.match(/^Sorry.*/gm))).toEqual(
      new Set(["Sorry, that line is not UTF-8 text; save the script as UTF-8."]),
    );
    expect(stdout).not.toMatch(/You take|\\u0000/);
  });

  testOnLinux("an unreadable stdin is named, with code 74", () => {
    const stdio = [openSync(ROOT, "r"), "pipe", "pipe"];
    const { status, stdout, stderr } = spawnSync(process.execPath, getNodeArguments("kozel"), {
      stdio,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([74, expect.stringMatching(/^The input cannot be read: EISDIR.*\n$/)]);
    expect(stdout).not.toContain("The input ended");
  });

  test("a CRLF that arrives in two parts is one line end", async () => {
    const game = spawnProgram(process.execPath, getNodeArguments(GAME));
    await game.sendKeys();
    await game.sendKeys("0,0\r");
    expect(await game.sendKeys("\n0,1\r\n")).not.toContain("Sorry");
    expect(await game.waitForExit()).toBe(0);
  });

  test("an endless line is refused, and then taken as the end of the input", async () => {
    const game = spawnProgram(process.execPath, getNodeArguments(GAME));
    const { stdin } = game.child;
    const writeForever = (error?) => error || stdin.write(Buffer.alloc(2 ** 20), writeForever);
    stdin.on("error", () => {});
    writeForever();
    expect(await game.waitForExit()).toBe(1);
    expect(await game.sendKeys()).toMatch(/limit of 4096 bytes[^]*The input ended/);
  });
});

describe("piped output", () => {
  const LONG_GAME = "IntGame --seed 1 --rows 16 --cols 16 --players 0 --computer expert";

  test("a slow reader gets all of it", async () => {
    const game = spawnProgram(process.execPath, getNodeArguments(LONG_GAME));
    game.child.stdout.pause();
    await sleep(500);
    game.child.stdout.resume();
    await game.waitForExit();
    expect(await game.sendKeys()).toBe(runProgram(LONG_GAME).stdout);
  });

  testOnLinux("a full disk is named, with code 74", () => {
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    const { status, stderr } = spawnSync(process.execPath, getNodeArguments("kozel"), {
      stdio,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([74, expect.stringMatching(/^.*no space left.*\n$/)]);
  });

  test("a reader that closes the pipe stops the game, silently", async () => {
    const child = spawn(process.execPath, getNodeArguments(LONG_GAME));
    let stderr = "";
    child.stderr.on("data", (text) => (stderr += text));
    child.stdout.destroy();
    expect([(await once(child, "close"))[0], stderr]).toEqual([141, ""]);
  });
});
