import { advise, assess, hint, KozelGame, parseCard } from "../../../src";
import { calibrateWinProbability } from "../../../src/kozel/coach/calibration";
import { toPoints } from "../../../src/kozel/coach/points";
import { PositionAnalysis } from "../../../src/kozel/coach/PositionAnalysis";
import * as estimator from "../../../src/kozel/engine/MoveEstimator";
import * as engine from "../../../src/kozel/engine/searchRoot";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";
import { MATE } from "../../../src/kozel/engine/endgame/Solver";
import { computeMean } from "../../../src/util/statistics";
import { findHintContradictions } from "../../tools/contradictions";

afterEach(() => jest.restoreAllMocks());

/** Analyses a position whose search returns `results` for its first legal cards. */
function analyseMoves(...results) {
  const view = new KozelGame({ seed: 313 }).getView();
  jest.spyOn(engine, "searchRoot").mockImplementation(({ position }) => ({
    rootMoves: results.map((result, index) => ({ move: [...position.generateMoves()][index], ...result })),
  }));
  return { analysis: new PositionAnalysis(view, 1), moves: view.legal };
}

/** Refines a search with the win probabilities `roughValues`, where each move's rollouts give `returns`. */
function refineMoves(roughValues, returns) {
  const { analysis, moves } = analyseMoves(...roughValues.map((winProbability) => ({ winProbability })));
  const ids = moves.map((move) => analysis.codec.encodeMove(move));
  jest
    .spyOn(estimator, "MoveEstimator")
    .mockImplementation(() => ({ getReturns: (id) => returns[ids.indexOf(id)] }));
  return { analysis: analysis.refine(), moves };
}

test.each([
  ["better", { winProbability: 0.02 }, { mateScore: 9 - MATE }],
  ["unclear", { mateScore: MATE - 9 }, { winProbability: 0.2 }],
  ["as good", { mateScore: MATE - 9 }, { mateScore: MATE - 21 }],
  ["as good", { mateScore: 21 - MATE }, { mateScore: 9 - MATE }],
])("compareWithBest is %s for %j against %j", (expected, best, other) => {
  const { analysis, moves } = analyseMoves(best, other);
  expect(analysis.compareWithBest(moves[1])).toBe(expected);
});

test.each([
  [4, 0, "as good"],
  [5, 0.049, "better"],
  [5, 0.051, "unclear"],
])("a loss of %i points from a gap of 0.1 with a standard error of %d is %s", (loss, error, expected) => {
  const { analysis, moves } = refineMoves(
    [0.5, 0.4],
    [
      [0.5, 0.5],
      [0.4 - error, 0.4 + error],
    ],
  );
  jest.spyOn(analysis, "computeLoss").mockReturnValue(loss);
  expect(analysis.compareWithBest(moves[1])).toBe(expected);
});

test("refining chooses among the first three close moves, and rates no other above the best", () => {
  const returns = [[0.4], [0.3], [0.6], [0.9]];
  const close = refineMoves([0.5, 0.49, 0.48, 0.47], returns);
  expect([close.analysis.getMoves()[0], close.analysis.computeLoss(close.moves[3])]).toEqual([
    close.moves[2],
    0,
  ]);
  expect(close.analysis.evaluateMove(close.moves[1]).chance).toBe(calibrateWinProbability(0.3, "rollouts"));
  const distant = refineMoves([0.5, 0.49, 0.4], returns);
  expect(distant.analysis.getMoves()[0]).toBe(distant.moves[0]);
});

// Successive elimination alone put these moves 16 and up to 27 points behind, and playouts put them within 4.
test.each([
  [
    880014,
    "6C,7C,6S,JS,done,7D,AD,done,QS,take,10S,QS,done,6D,9D,9S,KS,KH,take,8C,9H,8S,9S,done,6D,10D,done,QD",
    "JH",
  ],
  [
    880039,
    "AC,AH,done,KC,take,10C,KC,done,10S,QH,10D,JD,done,8S,AS,AD,take,6D,AD,done,8S,JS,8C,take,6C,8C,done,JS,AS,done,7C,take,JC,take,6S,8S,8H,KH,done",
    "7C",
  ],
])(
  "with seed %i, a move that is dropped early does not keep the gap that dropped it",
  (seed, moves, card) => {
    const view = new KozelGame({ seed, moves: moves.split(",") }).getView();
    const losses = [1, 2, 3, 4].map((coachSeed) =>
      new PositionAnalysis(view, coachSeed).refine().computeLoss(parseCard(card)),
    );
    expect([Math.max(...losses) < 15, computeMean(losses) < 7]).toEqual([true, true]);
  },
);

test("a chance is the calibrated win probability, and an estimate prints as 1 to 99", () => {
  const { analysis } = analyseMoves({ winProbability: 0.2 }, { winProbability: 0 });
  expect(analysis.evaluateBestMove().chance).toBe(calibrateWinProbability(0.2, "rollouts"));
  expect([{ chance: 0.001 }, { chance: 0.999 }, { chance: 1, proved: "won" }].map(toPoints)).toEqual([
    1, 99, 100,
  ]);
});

test.each([
  [
    1003,
    "6D,JD,6H,8H,8C,JC,done,6C,take,KH,take,JH,KH,KD,6S,done,6C,KC,done,7C,9C,9D,QD,9S,QS,done,7D,8D,done,QH,AS,AC,KS,AH,take,10D",
    "7S",
  ],
  [
    231,
    "AC,QD,QC,take,8S,QD,8H,KH,KS,take,7C,QC,done,8H,10H,8S,AS,AC,9D,done,8C,QD,done,KH,AH,KS,10D,done,10S,take,JD,take,10C,take,KD,take",
    "7D",
  ],
])(
  "with seed %i, the hint, the hint for a bad move and the review agree that it is worse",
  (seed, moves, card) => {
    const game = new KozelGame({ seed, moves: moves.split(",") });
    const [advice, judgement] = [advise(game, seed), advise(game, seed, parseCard(card))];
    expect(findHintContradictions(advice, hint(game, seed))).toEqual([]);
    expect(hint(game, seed, parseCard(card))).toMatch(/^Your move: [^]*\nBetter: [^]*\nWhy: /);
    game.playCard(parseCard(card));
    const verdict = assess(game, seed).verdicts.at(-1);
    expect(verdict).toMatchObject({
      best: advice.best,
      played: judgement.asked,
      grade: expect.stringMatching(/doubtful|mistake/),
    });
  },
);

describe("in an endgame", () => {
  const record = createPuzzle(1);
  const view = record.getView();

  /** Explains a search that returns `best` and `other` for the first two legal moves. */
  function explainMoves(best, other) {
    jest.spyOn(engine, "searchRoot").mockImplementation(({ position }) => ({
      rootMoves: [best, other].map((result, index) => ({
        move: [...position.generateMoves()][index],
        ...result,
      })),
      endgame: {},
    }));
    return advise(new KozelGame({ record }), 1);
  }

  test.each([
    [{ mateScore: MATE - 21 }, "also wins"],
    [{ winProbability: 0.5 }, "unproved"],
  ])("against a forced win, an alternative with %j is explained as %s", (other, kind) => {
    expect(explainMoves({ mateScore: MATE - 9 }, other).why.kind).toBe(kind);
  });

  test("an estimate has the endgame's calibration, is said to be one, and has no reason", () => {
    const { best, why } = explainMoves({ winProbability: 0.8 }, { winProbability: 0.3 });
    expect([best.chance, why.kind, why.reason]).toEqual([
      calibrateWinProbability(0.8, "endgame"),
      "better",
      undefined,
    ]);
    expect(hint(new KozelGame({ record }), 1)).toContain("too large to prove");
  });

  test("deepenProof spends nodes only on what is unproved, and updates the figures", () => {
    const { searchRoot } = engine;
    jest
      .spyOn(engine, "searchRoot")
      .mockImplementation((state, seed, params) =>
        searchRoot(state, seed, { ...params, solverNodeBudget: 1 }),
      );
    const analysis = new PositionAnalysis(view, 1);
    expect([analysis.deepenProof(view.legal[0]) > 0, analysis.deepenProof(view.legal[0])]).toEqual([true, 0]);
    expect([analysis.evaluateBestMove().proved, analysis.evaluateMove(view.legal[0]).proved]).toEqual([
      "won",
      "lost",
    ]);
  });
});
