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

test("help fits one screen with the table", () => {
  const { output } = runSession("help").console;
  expect(
    output.slice(output.indexOf("Commands:"), output.lastIndexOf("Lead any")).split("\n").length,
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

test.each([
  ["again", "again is for a game that is over"],
  ["again strong", "again is for a game that is over"],
  ["6c|undo x", '"x" is not a round'],
])("during a game, %j is refused", (input, cause) => {
  expect(runSession(input).console.findLines("Sorry, ")).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ["again hard", undefined, '"hard" is not a level; use simple, casual, strong or expert.'],
  ["again strong", 0, "a puzzle has no level."],
  ["6c", undefined, "the game is over; type review, undo, again, quit, or help."],
])("after a game, %j is refused", (input, puzzleStart, cause) => {
  const console = new ScriptedConsole(input);
  new KozelSession(
    new KozelGame({ record: playSeededGame(1), puzzleStart }),
    1,
    console,
  ).promptPostGameAction();
  expect(console.findLines("Sorry, ")).toEqual([`Sorry, ${cause}`]);
});

test("feedback directly follows the user's move, and is given the position before it", () => {
  const onAction = (record, move) => `${move} after ${record.moves.length} moves`;
  expect(runSession("6c", { onAction }).console.output).toContain(
    "You lead 6♣\n6♣ after 0 moves\nComputer beats",
  );
});

test("in a puzzle, a bare retry returns to the start, and retry N needs a review", () => {
  const game = new KozelGame({ seed: 313, moves: ["6c", "ac", "done", "6h"], puzzleStart: 4 });
  const console = new ScriptedConsole("qd", "take", "retry 1", "retry");
  const session = new KozelSession(game, 1, console);
  session.printIntro();
  session.play();
  expect([game.record.moves.length, console.findLines("Sorry, ").length]).toEqual([4, 1]);
  expect(console.output).toMatch(/^Puzzle: (?![^]*Starting after)/);
});

test("redo to a finished game repeats its result, and redo to any other does not", () => {
  expect(runSession("6c|undo|redo").console.output).toContain("where you were before undoing.\n\nTrump");
  const game = new KozelGame({ record: playSeededGame(1) });
  game.undo();
  const console = new ScriptedConsole("redo");
  new KozelSession(game, 1, console).play();
  expect(console.output).toMatch(/before undoing\.\n.*goat/);
});

test("sort, seen and guide answer without a move", () => {
  const { console, game } = runSession("sort|seen|guide");
  expect(game.record.moves).toEqual([]);
  expect(console.output).toMatch(
    /: sort\nYour cards are now in rank order[^]*: seen\n +6 +7 [^]*: guide\nHow to play/,
  );
});

test("the table is not drawn again after a review", () => {
  expect(runSession("6c|review|seen").console.output).toMatch(/\nCost: [^:]*: seen\n[^]*\nTrump: /);
});

test("printReview prints the review after an empty line", () => {
  const console = new ScriptedConsole();
  new KozelSession(new KozelGame({ seed: 313 }), 1, console).printReview(false);
  expect(console.output).toMatch(/^\nReview: /);
});

test("the intro of a resumed game with nothing to narrate ends with its round", () => {
  const console = new ScriptedConsole();
  new KozelSession(new KozelGame({ seed: 313, moves: ["6c", "ac"] }), 1, console).printIntro();
  expect(console.output).toMatch(/\nStarting after 2 moves, in round 1\.\n$/);
});
