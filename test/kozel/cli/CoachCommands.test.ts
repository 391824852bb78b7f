import { assess, KozelGame, strongPlayer } from "../../../src";
import { CoachCommands } from "../../../src/kozel/cli/CoachCommands";
import { KozelSession } from "../../../src/kozel/cli/KozelSession";
import { playSeededGame } from "../../support/records";
import { ScriptedConsole } from "../../support/ScriptedConsole";

const RECORD = playSeededGame(8, "random")
  .getUserTurns()
  .findLast((turn) => turn.getView().bankSize > 8);
const { errors } = assess(RECORD, 8);
const createGame = () => new KozelGame({ record: RECORD, computer: strongPlayer() });

test("retry goes to exactly the error, one after another, and judges only the next move", () => {
  const [game, console] = [createGame(), new ScriptedConsole()];
  const session = new KozelSession(game, 8, console);
  session.coach.runReview();
  for (const number of [1, errors.length, 1]) {
    const { view, played, best } = errors[number - 1];
    for (const [{ move }, label] of [
      [best, "Correct"],
      [played, "Wrong"],
    ]) {
      expect([session.coach.retryError(`${number}`), game.getView()]).toEqual([played.move, view]);
      expect(session.playAction(move)).toMatch(new RegExp(`^You .*\\n${label}: .*\\nWhy: `));
    }
    game.undo();
    expect(session.playAction(played.move)).not.toContain("Wrong");
  }
  expect(errors.length).toBeGreaterThan(1);
});

test("after a review, more moves and a retry, redo returns to the last of those moves", () => {
  const game = createGame();
  const commands = new CoachCommands(game, 8, new ScriptedConsole(), {});
  commands.runReview();
  for (let count = 0; count < 4; count++) game.play(strongPlayer()(game.getView()));
  const { moves } = game.record;
  commands.retryError("1");
  game.redo();
  expect(game.record.moves).toEqual(moves);
});

test("review N shows that error, and a number that is not an error's is refused with the cause", () => {
  const console = new ScriptedConsole(
    "retry 1",
    "review",
    "review 02",
    "review 99",
    "retry 0",
    "retry",
    "retry2",
  );
  new KozelSession(createGame(), 8, console).play();
  expect(console.output).toMatch(
    new RegExp(
      `review 02\\nRound ${errors[1].view.round}: [^]*\\nWhy: [^]*retry2\\nBack in round ${errors[1].view.round}, `,
    ),
  );
  expect(
    console
      .findLines("Sorry, ")
      .map((line) => line.replace(`; the last review has ${errors.length} errors`, "")),
  ).toEqual([
    "Sorry, a review numbers your errors, so type review first.",
    'Sorry, "99" is not the number of an error.',
    'Sorry, "0" is not the number of an error.',
    "Sorry, give the number of an error.",
  ]);
});

test("a review shows its progress, and is analysed again only after the game has changed", () => {
  const [game, statusLines] = [new KozelGame({ seed: 313 }), []];
  const commands = new CoachCommands(game, 1, { status: (text) => statusLines.push(text) }, {});
  for (const move of [game.getView().legal[0], undefined, "done"]) {
    if (move) game.play(move);
    commands.runReview();
  }
  expect(statusLines).toEqual(["Reviewing: 0%", "", "", "Reviewing: 0%", ""]);
});

test("a hint is help unless it is refused or the move is forced", () => {
  const [game, helpFlags] = [new KozelGame({ seed: 313 }), []];
  const commands = new CoachCommands(game, 1, new ScriptedConsole(), {
    onHint: (isHelp) => helpFlags.push(isHelp),
  });
  expect(() => commands.giveHint("take")).toThrow();
  commands.giveHint(undefined);
  game.play(game.getView().legal[0]);
  commands.giveHint(undefined);
  expect(helpFlags).toEqual([true, false]);
});
