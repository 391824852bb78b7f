// Plays through a pseudo-terminal, so that readline-sync itself is used. Linux's `script` provides it.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  createTempDirectory,
  formatShellCommand,
  playToPostGamePrompt,
  POST_GAME_PROMPT,
  ROOT,
  runProgram,
  spawnInTerminal,
  testOnLinux,
} from "../support/programs";
import { playSeededGame } from "../support/records";

testOnLinux("after a game of Kozel: review, history, undo, redo and again", async () => {
  const game = spawnInTerminal(formatShellCommand("kozel --seed 1 --first you"));
  const output = await playToPostGamePrompt(game, await game.sendKeys());
  expect(output).toContain("mmme-e-e-e");
  expect(output).not.toContain("Sorry");
  expect(await game.sendKeys("\r")).toMatch(POST_GAME_PROMPT);
  expect(await game.sendKeys("review\r")).toMatch(/Reviewing: 0%[^]*Review: \d+ decisions/);
  expect(await game.sendKeys("history\r")).toMatch(/^1\. Your lead: [^]* won\r/m);
  await game.sendKeys("undo 2\r");
  expect(await game.sendKeys("redo\r")).toMatch(/mmme-e-e-e[^]*practice or quit: $/);
  expect(await playToPostGamePrompt(game, await game.sendKeys("undo 3\r"))).toMatch(
    /Back in round 3[^]*mmme-e-e-e/,
  );

  expect(await game.sendKeys("again genius\r")).toContain("simple, casual, strong or expert");
  const nextOutput = await game.sendKeys("again Casual\r");
  const [, options] = /A new game: (--seed \d\d+ --level casual --first you)\r/.exec(nextOutput);
  expect(runProgram(`kozel ${options}`).stdout).toContain(/Your hand: .*/.exec(nextOutput)[0]);
  await playToPostGamePrompt(game, nextOutput);
  expect(await game.sendKeys("\x04")).not.toContain("The input ended");
  expect(await game.waitForExit()).toBe(0);
});

testOnLinux("again drops --deck and --moves, and keeps the other options", async () => {
  const { deck, moves } = playSeededGame(1);
  const game = spawnInTerminal(
    formatShellCommand(`kozel --seed 7 --level strong --ascii --deck ${deck} --moves ${moves}`),
  );
  await game.sendKeys();
  const output = await game.sendKeys("again\r");
  expect(output).toMatch(/A new game: --seed \d+ --level strong --ascii\r[^]*Bank: 24/);
  await game.sendKeys("quit\r");
});

testOnLinux.each([
  ["kozel --seed 313", "help|rules|7d 10d|hint|seen|6c|||||||||history|review|quit"],
  ["IntGame --players Annabel,Bartholomew,Christopher", "help|rules|nonsense|0,0|0,1|quit"],
  ["kozel --help", ""],
])("%s fits a terminal of 40 columns", async (command, input) => {
  const game = spawnInTerminal(`stty cols 40 -echo; ${formatShellCommand(command)}`);
  const outputs = [await game.sendKeys()];
  for (const line of input ? input.split("|") : []) outputs.push(await game.sendKeys(`${line}\r`));
  const lines = outputs
    .flatMap((output) => output.split(/[\r\n]/))
    .filter((line) => !line.startsWith("Resume"));
  expect(lines.length).toBeGreaterThan(15);
  expect(lines.filter((line) => line.length > 40)).toEqual([]);
});

testOnLinux("--hide under TERM=dumb scrolls the screen, and prints no escape code", async () => {
  const game = spawnInTerminal(
    `stty rows 24; TERM=dumb ${formatShellCommand("IntGame --hide --seed 1 --players 0 --computer simple")}`,
  );
  const output = (await game.sendKeys()) + (await game.sendKeys("\r"));
  expect([output.includes("\x1b"), output.includes("\r\n".repeat(24))]).toEqual([false, true]);
  await game.sendKeys("quit\r");
});

testOnLinux("a pick followed by Ctrl-D twice is a last line with no newline", async () => {
  const game = spawnInTerminal(formatShellCommand("IntGame --deck 7,7"));
  await game.sendKeys();
  game.child.stdin.write("0,0\x04\x04");
  expect(await game.waitForExit()).toBe(1);
  expect(await game.sendKeys()).toMatch(/^0,0\r\n\r\n {4}0[^]* 0 {2}7[^]*The input ended/);
});

testOnLinux("readline-sync's fallback reader gives the line typed", async () => {
  const script = `require("readline-sync")._DBG_set_useExt(true); require("./dist/kozel")`;
  const game = spawnInTerminal(`cd '${ROOT}'; '${process.execPath}' -e '${script}'`);
  await game.sendKeys();
  expect(await game.sendKeys("quit\r")).toMatch(/^quit\r\nStopped/);
  expect(await game.waitForExit()).toBe(0);
});

testOnLinux.each([
  ["NO_COLOR=", true],
  ["NO_COLOR=1", false],
  ["NO_COLOR= FORCE_COLOR=off", false],
  ["NO_COLOR= TERM=vt52", false],
  ["NO_COLOR= TERM=dumb", false],
])("with %s, colour is %p", async (env, coloured) => {
  const game = spawnInTerminal(`${env} ${formatShellCommand("kozel --seed 313")}`);
  expect((await game.sendKeys()).includes("\x1b[31m")).toBe(coloured);
  await game.sendKeys("quit\r");
});

testOnLinux("Ctrl-D ends the game, and does not take the cards", async () => {
  const game = spawnInTerminal(formatShellCommand("kozel --first computer"));
  await game.sendKeys();
  const output = await game.sendKeys("\x04");
  expect(output).toContain("The input ended");
  expect(output).not.toContain("You take");
  expect(await game.waitForExit()).toBe(1);
});

testOnLinux("Ctrl-C stops it", async () => {
  const game = spawnInTerminal(`exec ${formatShellCommand("IntGame")}`);
  await game.sendKeys();
  await game.sendKeys("\x03");
  expect(await game.waitForExit()).toBe(130);
});

testOnLinux.each(["!!", "$<cwd>", "🐐"])("%s is only text", async (text) => {
  const game = spawnInTerminal(formatShellCommand("IntGame"));
  await game.sendKeys();
  await game.sendKeys("0,0\r");
  expect(await game.sendKeys(`${text}\r`)).toContain(`Sorry, "${text}" is not a pick`);
  await game.sendKeys("quit\r");
});

testOnLinux("TERM=dumb gets no redrawn progress", async () => {
  const game = spawnInTerminal(`TERM=dumb ${formatShellCommand("kozel --seed 313 --moves 6C,AC")}`);
  await game.sendKeys();
  expect(await game.sendKeys("review\r")).toMatch(/^review\r\nReview: /);
  await game.sendKeys("quit\r");
});

testOnLinux.each(["", "CI=true", "TERM=alacritty"])(
  "--hide shows a computer's miss until Enter, and then clears the scrollback: %s",
  async (env) => {
    const game = spawnInTerminal(
      `${env} ${formatShellCommand("IntGame --hide --seed 1 --players 0 --computer simple")}`,
    );
    expect(await game.sendKeys()).toMatch(
      /Computer picks[^]*do not match\.\r\nPress Enter to turn them back: $/,
    );
    expect(await game.sendKeys("\r")).toContain("\x1b[2J\x1b[3J");
    expect(await game.sendKeys("quit\r")).toContain("add --seed 1 ");
    expect(await game.waitForExit()).toBe(0);
  },
);

testOnLinux.each(["kozel", "IntGame --rows 100 --cols 100 --players 0 --computer simple"])(
  "%s ends, by SIGHUP or with code 1, when its terminal closes",
  async (command) => {
    const log = join(createTempDirectory(), "log");
    writeFileSync(log, "");
    const game = spawnInTerminal(
      `trap : HUP; ${formatShellCommand(command)} 2>>'${log}'; echo code $? >>'${log}'`,
    );
    await once(game.child.stdout, "data");
    game.child.kill("SIGKILL");
    while (!readFileSync(log, "utf8").includes("code")) await sleep(50);
    expect(readFileSync(log, "utf8")).toMatch(/^code (1|129)$/m);
  },
);

testOnLinux("piped input is read from the pipe, although there is a terminal", async () => {
  const game = spawnInTerminal(`echo quit | ${formatShellCommand("kozel --seed 313")}`);
  expect([await game.waitForExit(), await game.sendKeys()]).toEqual([
    0,
    expect.stringContaining("Lead any card: quit"),
  ]);
});

testOnLinux.each([
  ["", true],
  ["setsid --wait", false],
])("at a terminal, run by '%s', readline-sync is loaded: %p", async (wrapper, isLoaded) => {
  const script = `require("./dist/kozel"); console.log("loaded", /readline-sync/.test(Object.keys(require.cache)))`;
  const game = spawnInTerminal(`cd '${ROOT}'; NO_COLOR=1 ${wrapper} '${process.execPath}' -e '${script}'`);
  await game.sendKeys();
  expect(await game.sendKeys("quit\r")).toMatch(new RegExp(`Stopped[^]*loaded ${isLoaded}`));
});

testOnLinux.each([
  [59, "--seed N: repeat"],
  [60, "  --seed N  "],
])("at %i columns, --help has %j", async (columns, text) => {
  expect(
    await spawnInTerminal(`stty cols ${columns}; ${formatShellCommand("kozel --help")}`).sendKeys(),
  ).toContain(text);
});

testOnLinux("a typed line of exactly 4096 bytes is within the limit", async () => {
  const script = `require("readline-sync").question = () => "quit".padEnd(4096); require("./dist/kozel")`;
  const game = spawnInTerminal(`cd '${ROOT}'; timeout --foreground 5 '${process.execPath}' -e '${script}'`);
  expect(await game.waitForExit()).toBe(0);
});
