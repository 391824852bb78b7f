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

test("retry goes to exactly the error, one after another, and redo then returns to the reviewed game", () => {
  const [game, listener] = [createGame(), { onHelp: jest.fn(), onReview: jest.fn() }];
  const commands = new CoachCommands(game, 8, new ScriptedConsole(), listener);
  commands.runReview();
  expect([listener.onHelp.mock.calls.length, listener.onReview.mock.calls[0][1]]).toEqual([1, RECORD]);
  for (const number of [1, errors.length, 1]) {
    const { view, played, best } = errors[number - 1];
    expect([commands.retryError(`${number}`), game.getView()]).toEqual([played.move, view]);
    game.play(best.move);
  }
  game.redo();
  expect([errors.length > 1, game.record]).toEqual([true, RECORD]);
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

test("a review is analysed again only after the game has changed, and shows its progress", () => {
  const [game, onReview, status] = [new KozelGame({ seed: 313 }), jest.fn(), jest.fn()];
  const commands = new CoachCommands(game, 1, Object.assign(new ScriptedConsole(), { status }), { onReview });
  for (const move of [game.getView().legal[0], undefined, "done"]) {
    if (move) game.play(move);
    commands.runReview();
  }
  const [first, second, third] = onReview.mock.calls.map(([review]) => review);
  expect([second === first, third === first]).toEqual([true, false]);
  expect(status.mock.calls.flat()).toEqual(["Reviewing: 0%", "", "", "Reviewing: 0%", ""]);
});

test("a hint counts as help, unless it is refused", () => {
  const onHelp = jest.fn();
  const commands = new CoachCommands(new KozelGame({ seed: 313 }), 1, new ScriptedConsole(), { onHelp });
  expect(() => commands.runHint("take")).toThrow();
  commands.runHint(undefined);
  expect(onHelp).toHaveBeenCalledTimes(1);
});
