import { advise, KozelGame, parseCard } from "../../../src";
import { Prompter } from "../../../src/console/Prompter";
import { DrillSession } from "../../../src/kozel/cli/DrillSession";
import { PositionAnalysis } from "../../../src/kozel/coach/PositionAnalysis";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";
import { createDeck } from "../../support/cards";
import { ScriptedConsole } from "../../support/ScriptedConsole";

const game = new KozelGame({ deck: createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠") });
const { best, others } = advise(game, 1);

function runDrill(...lines) {
  const console = new ScriptedConsole(...lines);
  const isSolved = new DrillSession(
    game,
    parseCard("A♠"),
    1,
    new Prompter(console, { help: "", rules: "" }),
  ).play();
  return [isSolved, console.output];
}

test("the best move is correct, and is explained against the move of the game, which is shown only then", () => {
  expect(runDrill("seen", "history", "7c", "", `${best.move}`)).toEqual([
    true,
    expect.stringMatching(
      /^(?![^]*lead A♠[^]*Correct)[^]*Sorry[^]*Sorry[^]*\nCorrect: lead 6. \(\d+%\)\.\nWhy: .*than leading A♠[^]*\nIn the game, your move was: lead A♠\n$/,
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

test.each([
  [4, true],
  [5, false],
])("an answer that loses %i points is correct: %p", (lostPoints, expected) => {
  const computeLoss = jest.spyOn(PositionAnalysis.prototype, "computeLoss").mockReturnValue(lostPoints);
  const [isSolved] = runDrill("9h");
  computeLoss.mockRestore();
  expect(isSolved).toBe(expected);
});

test("a drill answers seen and history, and shows the computer's cards only if some are known", () => {
  expect(runDrill("seen", "history", "resign")[1]).toMatch(
    /^Trump: [^]*: seen\n +6 +7 [^]*: history\n1\. Your lead: no card yet\n(?![^]*Sorry)/,
  );
});

test("a wrong answer is explained against the best move, and a resignation against the move of the game", () => {
  const computeLoss = jest.spyOn(PositionAnalysis.prototype, "computeLoss").mockReturnValue(9);
  const rivals = ["qd", "resign"].map((line) => /Why: [^.]*?(Q♦|A♠)/.exec(runDrill(line)[1])[1]);
  computeLoss.mockRestore();
  expect(rivals).toEqual(["Q♦", "A♠"]);
  expect(runDrill("hint", "as")[1]).not.toContain("does not count");
});

test("an endgame drill shows the computer's hand once, and proves both the move of the game and the answer", () => {
  const endgame = new KozelGame({ record: createPuzzle(1) });
  const [solution, [originalMove]] = [advise(endgame, 1).best.move, endgame.getView().legal];
  const deepenProof = jest.spyOn(PositionAnalysis.prototype, "deepenProof");
  const console = new ScriptedConsole("hint", `${solution}`);
  new DrillSession(endgame, originalMove, 1, new Prompter(console, { help: "", rules: "" })).play();
  expect(deepenProof.mock.calls.flat().map(String)).toEqual([originalMove, solution].map(String));
  deepenProof.mockRestore();
  expect(console.output).toMatch(/^Computer's hand: /);
  expect(console.output).not.toMatch(/Other moves: .*\n( .*\n)*Computer's hand/);
});
