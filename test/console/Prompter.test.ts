import { Refusal } from "../../src";
import { Prompter } from "../../src/console/Prompter";
import { ScriptedConsole } from "../support/ScriptedConsole";

function runPrompt(lines, handleLine = (line) => line) {
  const console = new ScriptedConsole(...lines);
  const prompter = new Prompter(console, { help: "HELP", rules: "RULES" });
  let move;
  const exitReason = prompter.runGameLoop(() => (move = prompter.promptUntilValid("Move: ", handleLine)));
  return { exitReason, output: console.output, move };
}

test("help and rules cost no move", () => {
  const { exitReason, output, move } = runPrompt(["help", " RULES ", "go"]);
  expect(output).toBe("Move: help\nHELP\nMove:  RULES \nRULES\nMove: go\n");
  expect([exitReason, move]).toEqual(["finished", "go"]);
});

test.each(["A  b", "\ta\tB \r", "\ufeffa b", "ａ\u3000ｂ", "a\u00a0b", "a\u200b b"])(
  "%j is normalized",
  (line) => {
    expect(runPrompt([line]).move).toBe("a b");
  },
);

test("a refusal is one line, and the prompt returns", () => {
  const handleLine = jest.fn().mockImplementationOnce(() => {
    throw new Refusal("no");
  });
  expect(runPrompt(["a", "b"], handleLine).output).toBe("Move: a\nSorry, no.\nMove: b\n");
});

test("an error that is not a Refusal propagates", () => {
  const handleLine = jest.fn(() => {
    throw new TypeError("bug");
  });
  expect(() => runPrompt(["a"], handleLine)).toThrow(TypeError);
});

test.each([
  [["Quit"], "quit"],
  [["exit"], "quit"],
  [[], "end of input"],
])("%j ends with %s, and is not a move", (lines, exitReason) => {
  const result = runPrompt(lines);
  expect(result.exitReason).toBe(exitReason);
  expect(result.move).toBeUndefined();
});

test.each([
  ["?", "HELP"],
  ["6с", 'Sorry, "6с" has the Cyrillic letter "с"'],
  ["Αs", 'the Greek letter "Α"'],
  ["6c\x1b[D", "an arrow or another editing key"],
  ["10\x03", "type its letter, as in 10h"],
  ["6x\bc", "an arrow or another editing key"],
])("%j is answered with %s", (line, answer) => {
  const { output, move } = runPrompt([line]);
  expect([output, move]).toEqual([expect.stringContaining(answer), undefined]);
});

test("the header comes before the first prompt and after help, but not after a refusal", () => {
  const console = new ScriptedConsole("help", "6\x1b", "go");
  new Prompter(console, { help: "HELP", rules: "" }).promptUntilValid("> ", jest.fn(), "HEADER");
  expect(console.output).toMatch(/^HEADER\n> help\nHELP\nHEADER\n> .*\nSorry.*\n> go\n$/);
});

test("waitForEnter refuses any other line, and exitIfClosed ends the game only at a closed terminal", () => {
  const console = new ScriptedConsole("x", "");
  const prompter = new Prompter(console, { help: "", rules: "" });
  const exitReason = prompter.runGameLoop(() => {
    prompter.exitIfClosed();
    prompter.waitForEnter("> ");
    console.closed = () => true;
    prompter.exitIfClosed();
  });
  expect([exitReason, console.output]).toEqual([
    "end of input",
    expect.stringMatching(/^> x\nSorry, "x" must wait.*\n> \nThe input ended/),
  ]);
});

test.each([{ print() {} }, { ask() {} }, undefined])("the console %p is refused", (console) => {
  expect(() => new Prompter(console, {})).toThrow("console must be an object with print and ask");
});
