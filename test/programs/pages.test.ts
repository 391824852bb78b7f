// Runs every transcript and program in the README and the reference pages.

import { spawnSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { createTempDirectory, ROOT, runProgram } from "../support/programs";

const readFile = (path) => readFileSync(join(ROOT, path), "utf8");
const PAGE_PATHS = ["README.md", ...globSync("src/**/*.md", { cwd: ROOT })];
const PAGES = PAGE_PATHS.map(readFile).join("\n");
const TRANSCRIPTS = [...PAGES.matchAll(/```console\n\$ printf \S+ (.*) \| node dist\/(.*)\n([^`]*)```/g)].map(
  ([, input, command, expected]) => ({ input, command: command.replace(".js", ""), expected }),
);
const PROGRAMS = [...PAGES.matchAll(/```ts\n([^]*?)```/g)].map(([, source]) => source);

test("every transcript and program is found", () => {
  expect([TRANSCRIPTS.length, PROGRAMS.length]).toEqual([PAGES.split("```console").length - 1, 5]);
});

test.each(TRANSCRIPTS)("the transcript of $command matches its output", ({ input, command, expected }) => {
  const { stdout, status } = runProgram(command, input.replaceAll(" ", "\n"));
  const parts = expected.split("...\n").map((part) => RegExp.escape(part));
  expect(stdout).toMatch(new RegExp(`^${parts.join("(.*\n)+")}$`));
  expect(status).toBe(0);
});

test("every link and every file in the table of requirements exists", () => {
  const links = PAGE_PATHS.flatMap((path) =>
    [...readFile(path).matchAll(/\]\(([^)#]+)/g)].map(([, target]) => join(dirname(path), target)),
  );
  const files = /\| Required[^]*?\n\n/
    .exec(PAGES)[0]
    .match(/[\w/.]+\.ts/g)
    .map((file) => `src/${file}`);
  expect([...links, ...files].filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("every class has a driver of its own name", () => {
  const classFiles = globSync("src/**/*.ts", { cwd: ROOT }).filter((path) =>
    readFile(path).includes(`export class ${basename(path, ".ts")}`),
  );
  const driverPaths = classFiles.map((path) => path.replace(/^src(.*)\.ts$/, "test$1.test.ts"));
  expect([driverPaths.length > 25, driverPaths.filter((path) => !existsSync(join(ROOT, path)))]).toEqual([
    true,
    [],
  ]);
});

test("the packed files include the pages and the weights", () => {
  const { stdout } = spawnSync("npm pack --dry-run --ignore-scripts --json", {
    cwd: ROOT,
    encoding: "utf8",
    shell: true,
  });
  for (const path of [...PAGE_PATHS, "src/kozel/engine/network/weights.bin"])
    expect(stdout).toContain(`"${path}"`);
});

/** Type-checks `source` under `tsc --init`, in a project that has this package, and returns its output in Node. */
function compileAndRun(source, input = "") {
  const project = createTempDirectory();
  const runNode = (args) => spawnSync(process.execPath, args, { cwd: project, input, encoding: "utf8" });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules", "console-card-games"), "junction");
  writeFileSync(join(project, "main.ts"), source);
  const tsc = join(ROOT, "node_modules", "@typescript", "native", "bin", "tsc");
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  runNode([tsc, "--init"]);
  expect(runNode([tsc, "--noEmit"]).stdout).toBe("");
  return stripVTControlCharacters(runNode(["main.ts"]).stdout);
}

test("the fourth deck compiles and plays", () => {
  // These are all three ways in which four cards can pair up.
  const picks = "0,0 0,1 1,0 1,1 0,0 1,0 0,1 1,1 0,0 1,1 0,1 1,0".replaceAll(" ", "\n");
  expect(compileAndRun(PROGRAMS[0], picks)).toMatch(/\[[12]\] {2}\[[12]\][^]*Player \d wins\n$/);
});

test("the command for a deck of colours compiles and plays", () => {
  expect(compileAndRun(PROGRAMS[1], "0,0\nquit\n")).toMatch(
    /^Concentration\. [^]*\n 0 {2}(red|green|blue|gold) /,
  );
});

test("the strategy compiles, and prints the score in its comment", () => {
  expect(compileAndRun(PROGRAMS[2])).toBe(/; \/\/ (.*\n)$/.exec(PROGRAMS[2])[1]);
});

test("the match example finds a lost game, reviews it and opens it at the console", () => {
  const output = compileAndRun(PROGRAMS[3], "hint\nquit\n");
  expect(output).toMatch(/^Lost \d+ games[^]*\nReview: [^]*\nCost: [^]*in round 5\.[^]*\nHint: /);
  expect(runProgram(/^kozel .*/m.exec(output)[0]).stdout).toContain("Computer wins");
});

test("the coach's example totals what a strategy loses by idea", () => {
  expect(compileAndRun(PROGRAMS[4])).toMatch(/^([a-z -]+: \d+ points\n){3,}$/);
});
