import { KozelGame } from "../../../src";
import { puzzleOpponent, resolvePuzzle, reviewPuzzleMove } from "../../../src/kozel/cli/puzzles";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";

test.each([1, 2, 3, 4])(
  "the options of puzzle %i replay to its start, and a start elsewhere is refused",
  (seed) => {
    const config = resolvePuzzle({ seed, level: "puzzle" });
    const { deck, first, moves, puzzleStart } = config;
    expect([new KozelGame({ deck, first, moves }).getView().hand, resolvePuzzle(config)]).toEqual([
      createPuzzle(seed).getView().hand,
      config,
    ]);
    for (const start of [puzzleStart - 1, puzzleStart + 1, puzzleStart % 2])
      expect(() => resolvePuzzle({ ...config, puzzleStart: start })).toThrow("--start must be your move");
  },
);

test("only the first move of a solution is called correct, and only the move that gives up the win loses", () => {
  const record = createPuzzle(1);
  const listLabels = (firstMove) => {
    const game = new KozelGame({ record, puzzleStart: record.moves.length, computer: puzzleOpponent });
    return [firstMove, undefined].map((givenMove) => {
      const move = givenMove ?? puzzleOpponent(game.getView());
      const { feedback } = reviewPuzzleMove(game, game.record, move);
      game.play(move);
      return feedback?.split(":")[0];
    });
  };
  expect([listLabels(undefined), listLabels(record.getLegalCards()[0])]).toEqual([
    ["Correct", undefined],
    ["That loses", undefined],
  ]);
});
