// Mutation testing of a random sample of the mutants of src, in a temporary copy:  npm run mutate -- SEED COUNT

import { spawnSync } from "node:child_process";
import { cpSync, globSync, mkdtempDisposableSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import ts from "typescript";
import { Bag, Random } from "../../../src";
import { listMutants, type Mutant } from "./listMutants";

const COPIED_PATHS = [
  "src",
  "test",
  "dist",
  ".build",
  "package.json",
  "tsconfig.json",
  "jest.config.js",
  "README.md",
];
/** These compare with stored output, so they would catch any change, and not only a wrong result. */
const EXCLUDED_TESTS = /storedGame|pages/;
/** In seconds: for a run of one test file, and of several. A mutant may loop forever. */
const TIMEOUT = { oneFile: 60, severalFiles: 200 };
/** The source and the tests that match one of these are mostly about each other. */
const AREAS = [/coach|engine|players|text/, /cli|console|storage|programs/, /concentration/];

type Outcome = "caught" | "timed out" | "survived";

/** Groups the tests by how near they are to `sourcePath`, as the nearest are the likeliest to fail. */
function groupTests(sourcePath: string): string[][] {
  const ownPath = sourcePath.replace(/^src(.*)\.ts$/, "test$1.test.ts");
  const getDistance = (path: string): number => {
    if (path === ownPath) return 0;
    if (dirname(path) === dirname(ownPath)) return 1;
    if (AREAS.some((area) => area.test(path) && area.test(sourcePath))) return 2;
    return /coach|engine|tools/.test(path) ? 5 : path.includes("programs") ? 4 : 3;
  };
  const paths = globSync("test/**/*.test.ts").filter((path) => !EXCLUDED_TESTS.test(path));
  return Object.values(Object.groupBy(paths, getDistance)) as string[][];
}

function runTests(paths: readonly string[]): Outcome {
  const jest = [
    "node",
    "--experimental-vm-modules",
    "node_modules/jest/bin/jest.js",
    "--runInBand",
    "--bail",
  ];
  // Unlike the option of spawnSync, `timeout` also kills the programs that a test has started.
  const timeout = ["--signal=KILL", `${paths.length === 1 ? TIMEOUT.oneFile : TIMEOUT.severalFiles}`];
  const { status, signal } = spawnSync("timeout", [...timeout, ...jest, "--runTestsByPath", ...paths], {
    stdio: "ignore",
  });
  return status === 0 ? "survived" : signal ? "timed out" : "caught";
}

/** Some tests run the programs in dist, so the compiled file changes too. */
function writeSource(path: string, source: string): void {
  const compilerOptions = { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.CommonJS };
  writeFileSync(path, source);
  writeFileSync(path.replace(/^src(.*)\.ts$/, "dist$1.js"), ts.transpile(source, compilerOptions));
}

function testMutant({ path, start, end, line, replacement }: Mutant): Outcome {
  const source = readFileSync(path, "utf8");
  writeSource(path, source.slice(0, start) + replacement + source.slice(end));
  const outcomes = groupTests(path).values().map(runTests);
  const outcome = outcomes.find((result) => result !== "survived") ?? "survived";
  writeSource(path, source);
  const change = `${source.slice(start, end)} -> ${replacement}`.replace(/\s+/g, " ");
  console.log(`${outcome}: ${path}:${line}: ${change}`);
  return outcome;
}

function testSample(seed: number, mutantCount: number): void {
  using directory = mkdtempDisposableSync(join(tmpdir(), "mutants-"));
  for (const path of COPIED_PATHS) cpSync(path, join(directory.path, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(directory.path, "node_modules"));
  process.chdir(directory.path);
  const paths = globSync("src/**/*.ts").sort();
  // A test that fails anyway would count every mutant as caught.
  for (const path of paths) writeSource(path, readFileSync(path, "utf8"));
  if (groupTests("").some((group) => runTests(group) !== "survived"))
    throw new Error("The tests fail with no mutant");
  const mutants = paths.flatMap((path) => listMutants(path, readFileSync(path, "utf8")));
  const sample = new Bag(mutants, new Random(seed)).drawAll().slice(0, mutantCount);
  const survivorCount = sample.map(testMutant).filter((outcome) => outcome === "survived").length;
  console.log(`${survivorCount} of ${sample.length} mutants survived, in a sample of ${mutants.length}.`);
}

const [seed = 1, mutantCount = 300] = process.argv.slice(2).map(Number);
testSample(seed, mutantCount);
