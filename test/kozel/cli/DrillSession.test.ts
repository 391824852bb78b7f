import { advise, KozelGame, parseCard } from "../../../src";
import { Drill } from "../../../src/kozel/cli/Drill";
import { DrillSession } from "../../../src/kozel/cli/DrillSession";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";
import { createDeck } from "../../support/cards";
import { ScriptedConsole } from "../../support/ScriptedConsole";

const game = new KozelGame({ deck: createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠") });
const { best, others } = advise(game, 1);

function runDrillAt(position, originalMove, lines) {
  const console = new ScriptedConsole(...lines);
  const drill = new Drill(position.record, originalMove, 1, position.formatter);
  return [new DrillSession(position, drill, console, () => {}).play(), console.output];
}

const runDrill = (...lines) => runDrillAt(game, parseCard("A♠"), lines);

test("the best move is correct, and is explained against the move of the game, which is shown only then", () => {
  expect(runDrill("seen", "history", "7c", "", `${best.move}`)).toEqual([
    true,
    expect.stringMatching(
      /^(?![^]*lead A♠[^]*Correct)[^]*Sorry[^]*Sorry[^]*\nCorrect: lead 6. \(\d+%\)\.\nWhy: .*A♠[^]*\nIn the game, your move was: lead A♠\n\n$/,
    ),
  ]);
});

test.each([
  [[`${others[0].move}`], true, /\nCorrect: .* The best is lead 6/],
  [["as"], false, /\nWrong: lead A♠ .* The best is lead 6.*\nWhy: /],
  [["resign"], false, /\nWrong: you gave this one up/],
  [["hint", `${best.move}`], false, /\nHint: [^]*\nCorrect: [^]*does not count as solved/],
  [["hint 7c", `${best.move}`], true, /\nSorry, [^]*\nCorrect: /],
])("the answer %j solves the drill: %p", (lines, isSolved, pattern) => {
  expect(runDrill(...lines)).toEqual([isSolved, expect.stringMatching(pattern)]);
});

test("a drill answers seen and history, and shows the computer's cards only if some are known", () => {
  expect(runDrill("seen", "history", "resign")[1]).toMatch(
    /^Trump: [^]*: seen\n +6 +7 [^]*: history\n1\. Your lead: no card yet\n(?![^]*Sorry)/,
  );
});

test("an endgame drill shows the computer's hand only with the table, and its solution is correct", () => {
  const endgame = new KozelGame({ record: createPuzzle(1) });
  expect(
    runDrillAt(endgame, endgame.getView().legal[0], ["hint", `${advise(endgame, 1).best.move}`]),
  ).toEqual([
    false,
    expect.stringMatching(
      /^Computer's hand: (?![^]*Other moves: .*\n( .*\n)*Computer's hand)[^]*\nCorrect: .*wins by force/,
    ),
  ]);
});
