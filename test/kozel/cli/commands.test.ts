import { KozelGame } from "../../../src";
import { createHelpText, executeCommand } from "../../../src/kozel/cli/commands";

const NAMES = "hint review retry history undo redo seen sort guide resign again practice".split(" ");

function isAccepted(name, prompt) {
  const game = new KozelGame({ seed: 313, moves: ["6c", "ac"] });
  const coach = { giveHint: () => "", runReview: () => "", retryError: () => "resign" };
  if (name === "redo") game.undo();
  try {
    executeCommand(name, prompt, { game, coach, console: {}, playAction: () => "" });
    return true;
  } catch {
    return false;
  }
}

test.each([
  ["game", "hint review retry history undo redo seen sort guide resign"],
  ["drill", "hint history seen sort guide resign"],
  ["post-game", "review retry history undo redo seen sort guide again practice"],
])("at the %s prompt, exactly the commands %s work and are listed", (prompt, expected) => {
  const { help } = createHelpText(prompt);
  expect(NAMES.filter((name) => isAccepted(name, prompt)).join(" ")).toBe(expected);
  expect(NAMES.filter((name) => help.includes(`\n  ${name} `)).join(" ")).toBe(expected);
});

test.each([
  ["undo", "drill", "undo is not for a drill"],
  ["practice", "game", "practice is for a game that is over"],
  ["redo x", "game", '"x" is not a line'],
  ["redo 0", "game", "there is no line 0; this game has 1 line"],
  ["redo line 02", "game", "there is no line 2"],
])("%s at the %s prompt is refused with its cause", (line, prompt, cause) => {
  const game = new KozelGame({ seed: 313, moves: ["6c", "ac"] });
  expect(() => executeCommand(line, prompt, { game })).toThrow(cause);
});
