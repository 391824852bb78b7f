import { assess, KozelGame, review } from "../../../src";
import { createPuzzle, puzzleOpponent, judgePuzzleMove } from "../../../src/kozel/coach/puzzle";
import { findPerfectVariation } from "../../../src/kozel/engine/solveEndgame";
import { CardCodec } from "../../../src/kozel/rules/CardCodec";
import { reconstructState } from "../../../src/kozel/rules/InformationState";
import { isForcedWin } from "../../support/smallEndgames";

const PUZZLES = Array.from({ length: 12 }, (_, seed) => {
  const record = createPuzzle(seed);
  const view = record.getView();
  const { position } = reconstructState(view);
  const moves = [...position.generateMoves()].map((id) =>
    CardCodec.forTrump(view.trumpCard).decodeMove(id, position),
  );
  return {
    record,
    view,
    position,
    moves,
    solutions: moves.filter((move) => judgePuzzleMove(view, move) === "wins"),
  };
});

test("a puzzle has an empty bank, three or more moves, and one solution that is not the lowest card", () => {
  for (const { view, moves, solutions } of PUZZLES) {
    expect([view.seat, view.bankSize, moves.length >= 3, solutions.length]).toEqual([0, 0, true, 1]);
    expect(solutions[0]).not.toBe(view.legal[0]);
  }
  expect(new Set(PUZZLES.map(({ record }) => record.deck.join())).size).toBe(PUZZLES.length);
});

test("the solution agrees with minimax", () => {
  const smallPuzzles = PUZZLES.filter(({ position }) => position.countRemainingCards() <= 9);
  for (const { position, moves, solutions } of smallPuzzles)
    expect([...position.generateMoves()].map((id) => isForcedWin(position, id))).toEqual(
      moves.map((move) => move === solutions[0]),
    );
  expect(smallPuzzles.length).toBeGreaterThan(0);
});

test("the opponent defends as long as it can, and wins after a wrong move", () => {
  for (const { record, position, moves, solutions } of PUZZLES) {
    const playOut = (firstMove) => {
      const game = new KozelGame({ record, computer: puzzleOpponent });
      for (game.play(firstMove); game.winner === undefined;) game.play(puzzleOpponent(game.getView()));
      return [game.winner, game.record.moves.length - record.moves.length];
    };
    expect(playOut(solutions[0])).toEqual([0, findPerfectVariation(position).length]);
    expect(playOut(moves.find((move) => move !== solutions[0]))[0]).toBe(1);
  }
});

test("a review reports a forced win that the computer gave up", () => {
  // The move before the puzzle must be provable too.
  const { record, moves, solutions } = PUZZLES.find(
    (puzzle) => puzzle.record.getPreviousRecords().at(-1).getView().bankSize === 0,
  );
  // With the seats swapped, the wrong move is the computer's.
  const game = new KozelGame({
    record: record.withMove(moves.find((move) => move !== solutions[0])).withSeatsSwapped(),
  });
  expect(assess(game, 1).missedWinRounds.at(-1)).toBe(record.round);
  expect(review(game, 1)).toMatch(new RegExp(`round ${record.round}, .*threw away a forced win`));
});
