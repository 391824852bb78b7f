import { KozelGame, playKozel } from "../../../src";
import { KozelSession } from "../../../src/kozel/cli/KozelSession";
import { playSeededGame } from "../../support/records";
import { ScriptedConsole } from "../../support/ScriptedConsole";

function runSession(input, options = {}) {
  const console = new ScriptedConsole(...input.split("|"));
  const game = new KozelGame({ seed: 313 });
  new KozelSession(game, 1, console, options).play();
  return { console, game };
}

test("history has one numbered line per round", () => {
  expect(runSession("history").console.output).toContain("history\n1. Your lead: no card yet\n");
  expect(runSession("6c|done|qd|take|history").console.output).toContain(`history
1. Your lead: 6♣/A♣, discarded
2. Computer's lead: 6♥/Q♦ Q♠, you took
3. Computer's lead: 9♥
`);
});

test("redo restores the moves that undo 1 discarded", () => {
  const { game, console } = runSession("6c|done|qd|take|undo 1|redo|redo");
  expect(game.record.moves.join()).toBe("6♣,A♣,done,6♥,Q♦,Q♠,take,9♥");
  expect(console.findLines("Sorry, ")).toEqual([expect.stringContaining("nothing to redo")]);
});

test("resign prints the computer's win, and history says how the game ended", () => {
  const { console, game } = runSession("6c|resign");
  expect(console.output).toMatch(/\nYou resign\nComputer wins.*mmme-e-e-e\n$/);
  new KozelSession(game, 1, Object.assign(console, { lines: ["history", "undo"] })).promptPostGameAction();
  expect(console.output).toMatch(/6♣\/A♣, you resigned, the computer won\n[^]*where you resigned/);
});

test("help fits one screen with the table, and mentions a resume line only if there will be one", () => {
  const [withResume, withoutResume] = [true, undefined].map(
    (isResumable) => runSession("help", { isResumable }).console.output,
  );
  expect([withResume, withoutResume].map((output) => output.includes("resume"))).toEqual([true, false]);
  expect(
    withResume.slice(withResume.indexOf("Commands:"), withResume.lastIndexOf("Lead any")).split("\n").length,
  ).toBeLessThan(24);
});

test.each([
  ["again", { nextLevel: undefined }],
  ["|again strong", { nextLevel: "strong" }],
  ["again --level expert", { nextLevel: "expert" }],
  ["history|undo", "continue"],
  ["quit", "quit"],
])("after a game, %j gives %j", (input, action) => {
  const session = new KozelSession(
    new KozelGame({ record: playSeededGame(1) }),
    1,
    new ScriptedConsole(...input.split("|")),
  );
  expect(session.promptPostGameAction()).toEqual(action);
});

test("playKozel plays against the game's own strategy", () => {
  const console = new ScriptedConsole("help", "6c", "quit");
  expect(playKozel(new KozelGame({ seed: 313, computer: () => "take" }), 1, console)).toBe("quit");
  expect(console.output).toContain("Computer takes 6♣\n");
  expect(console.output).not.toMatch(/resume/i);
});

test("playKozel starts from the game's current position", () => {
  const [game, console] = [new KozelGame({ record: playSeededGame(1) }), new ScriptedConsole()];
  game.undo(3);
  playKozel(game, 1, console);
  expect(console.output).toContain(`Starting after ${game.record.moves.length} moves, in round 3.`);
  expect(console.output).not.toContain("goat");
});

test.each(["hint 7s", "hint 7", "hint lead 7♠"])("%s judges the move without playing it", (line) => {
  const { console, game } = runSession(line);
  expect([console.findLines("Your move: lead 7♠").length, game.record.moves]).toEqual([1, []]);
});

test.each(["as", "take", "done", "xyz"])("hint %s is refused as the move itself is", (move) => {
  const [hintRefusals, moveRefusals] = [`hint ${move}`, move].map((line) =>
    runSession(line).console.findLines("Sorry, "),
  );
  expect([hintRefusals, hintRefusals.length]).toEqual([moveRefusals, 1]);
});
