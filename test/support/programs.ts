import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(__dirname, "..", "..");
export const PROGRAMS = ["IntGame", "StringGame", "AbilityGame", "kozel"];

/** Replaces the user's data directory. The global setup creates it, and the global teardown removes it. */
const DATA_HOME = process.env.TEST_DATA_HOME as string;

export const createTempDirectory = () => mkdtempSync(join(DATA_HOME, "test-"));

/** Independent of where the tests run. */
const ENV = {
  ...process.env,
  FORCE_COLOR: undefined,
  NO_COLOR: "1",
  TERM: "xterm",
  CI: undefined,
  COLORTERM: undefined,
  TMUX: undefined,
  TERM_PROGRAM: undefined,
  HOME: DATA_HOME,
  XDG_DATA_HOME: DATA_HOME,
  LOCALAPPDATA: DATA_HOME,
};

/** Node's arguments for a command such as "kozel --seed 1", in a small heap. */
export function getNodeArguments(command: string): string[] {
  const [program, ...args] = command.split(" ");
  return ["--max-old-space-size=64", join(ROOT, "dist", `${program}.js`), ...args];
}

export function runProgram(command: string, input: string | Buffer = "", env = {}) {
  return spawnSync(process.execPath, getNodeArguments(command), {
    input,
    env: { ...ENV, ...env },
    encoding: "utf8",
    timeout: 60_000,
    maxBuffer: 2 ** 26,
  });
}

/** Starts a program, to be driven one prompt at a time. */
export function spawnProgram(command: string, args: string[], env = {}) {
  const child = spawn(command, args, { timeout: 60_000, env: { ...ENV, ...env } });
  const closed = once(child, "close");
  let outputBuffer = "";
  let hasExited = false;
  child.stdout.setEncoding("utf8").on("data", (text) => (outputBuffer += text));
  closed.then(() => (hasExited = true));
  return {
    child,
    waitForExit: async () => (await closed)[0],
    /** Sends keys, and returns the output up to the next prompt or the end. */
    async sendKeys(keys = "") {
      if (keys) child.stdin.write(keys);
      while (!hasExited && !/(?<!Reviewing|Importing): $/.test(outputBuffer))
        await Promise.race([once(child.stdout, "data"), closed]);
      const text = outputBuffer;
      outputBuffer = "";
      return text;
    },
  };
}

/** The first card that a Kozel prompt allows, or Enter. */
export function selectKozelReply(screen: string): string {
  const prompt = screen.slice(screen.lastIndexOf("Your hand:"));
  const choices = prompt.includes("any card") ? prompt : /^(Add|Beat it with) .*/m.exec(prompt)?.[0];
  return choices?.match(/\w+[♣♦♥♠]/)?.[0] ?? "";
}

/** Plays Kozel to its end with selectKozelReply, sending `extraInput` before each move. */
export async function playOverPipes(command: string, extraInput = "") {
  const game = spawnProgram(process.execPath, getNodeArguments(command));
  const inputLines = [];
  let output = await game.sendKeys();
  while (output.endsWith(": ")) {
    inputLines.push(`${selectKozelReply(output)}\n`);
    if (extraInput) output += await game.sendKeys(extraInput);
    output += await game.sendKeys(inputLines.at(-1));
  }
  return { output, inputLines, code: await game.waitForExit() };
}

/** Tests at a pseudo-terminal need Linux's `script` command. */
export const testOnLinux = process.platform === "linux" ? test : test.skip;

export function formatShellCommand(command: string): string {
  return [process.execPath, ...getNodeArguments(command)].map((word) => `'${word}'`).join(" ");
}

/** Runs a shell command at a pseudo-terminal, by default with a data directory of its own. */
export function spawnInTerminal(shellCommand: string, dataHome = createTempDirectory()) {
  return spawnProgram("script", ["-qec", shellCommand, "/dev/null"], {
    XDG_DATA_HOME: dataHome,
    SHELL: "/bin/sh",
  });
}

export const POST_GAME_PROMPT = /practice\s+or\s+quit: $/;

/** Plays Kozel at a terminal up to the post-game prompt, and returns `output` with the new output appended. */
export async function playToPostGamePrompt(game: ReturnType<typeof spawnProgram>, output: string) {
  while (!POST_GAME_PROMPT.test(output)) output += await game.sendKeys(`${selectKozelReply(output)}\r`);
  return output;
}

/** Returns the last three-line Kozel table in `output`. */
export const getLastTable = (output) => output.match(/^Trump: .*\nTable: .*\nYour hand: .*/gm).at(-1);
