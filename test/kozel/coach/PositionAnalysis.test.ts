import { advise, assess, hint, KozelGame, parseCard } from "../../../src";
import { calibrateWinProbability } from "../../../src/kozel/coach/calibration";
import { toPoints } from "../../../src/kozel/coach/points";
import { PositionAnalysis } from "../../../src/kozel/coach/PositionAnalysis";
import * as engine from "../../../src/kozel/engine/searchRoot";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";
import { MATE } from "../../../src/kozel/engine/endgame/Solver";
import { findHintContradictions } from "../../tools/contradictions";

afterEach(() => jest.restoreAllMocks());

/** Analyses a position whose search returns `best` and `other` for its first two legal cards. */
function analyseMoves(best, other) {
  const view = new KozelGame({ seed: 313 }).getView();
  jest.spyOn(engine, "searchRoot").mockImplementation(({ position }) => ({
    rootMoves: [best, other].map((result, index) => ({
      move: [...position.generateMoves()][index],
      standardError: 0,
      ...result,
    })),
  }));
  return { analysis: new PositionAnalysis(view, 1), otherMove: view.legal[1] };
}

test.each([
  ["equal", { winProbability: 0.5 }, { winProbability: 0.497 }],
  ["equal", { winProbability: 0.5 }, { winProbability: 0.475, standardError: 0.03 }],
  ["worse", { winProbability: 0.5 }, { winProbability: 0.468, standardError: 0.005 }],
  ["unclear", { winProbability: 0.5 }, { winProbability: 0.42, standardError: 0.06 }],
  ["worse", { winProbability: 0.5 }, { winProbability: 0.42, standardError: 0.02 }],
  ["worse", { winProbability: 0.02 }, { mateScore: 9 - MATE }],
  ["unclear", { mateScore: MATE - 9 }, { winProbability: 0.2 }],
  ["equal", { mateScore: MATE - 9 }, { mateScore: MATE - 21 }],
  ["equal", { mateScore: 21 - MATE }, { mateScore: 9 - MATE }],
])("compareWithBest is %s for %j against %j", (expected, best, other) => {
  const { analysis, otherMove } = analyseMoves(best, other);
  expect(analysis.compareWithBest(otherMove)).toBe(expected);
});

test.each([
  [2, 0, "equal"],
  [3, 0, "worse"],
  [4, 0.05, "equal"],
  [5, 0.05, "unclear"],
  [5, 0.025, "worse"],
])("a loss of %i points with a standard error of %d is %s", (loss, standardError, expected) => {
  const { analysis, otherMove } = analyseMoves(
    { winProbability: 0.5 },
    { winProbability: 0.4, standardError },
  );
  jest.spyOn(analysis, "computeLoss").mockImplementation((move) => (move === otherMove ? loss : 0));
  expect(analysis.compareWithBest(otherMove)).toBe(expected);
});

test("a move is not called better than one that is rated as high", () => {
  const game = new KozelGame({ seed: 313 });
  // The two lowest cards have the same gap, but only the second one's is significant.
  const results = [
    { winProbability: 0.468, standardError: 0.05 },
    { winProbability: 0.468 },
    { winProbability: 0.5 },
  ];
  jest.spyOn(engine, "searchRoot").mockImplementation(({ position }) => ({
    rootMoves: [2, 0, 1].map((index) => ({
      move: [...position.generateMoves()][index],
      standardError: 0,
      ...results[index],
    })),
  }));
  expect(
    game
      .getView()
      .legal.slice(0, 2)
      .map((card) => advise(game, 1, card).why.kind),
  ).toEqual(["as good", "as good"]);
});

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
    expect(verdict).toMatchObject({ best: advice.best, played: judgement.asked, grade: "mistake" });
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
        standardError: 0,
        ...result,
      })),
      endgame: {},
    }));
    return advise(new KozelGame({ record }), 1);
  }

  test.each([
    [{ mateScore: MATE - 21 }, "also wins"],
    [{ winProbability: 0.5 }, "unproved"],
  ])("against a forced win, a rival with %j is explained as %s", (other, kind) => {
    expect(explainMoves({ mateScore: MATE - 9 }, other).why.kind).toBe(kind);
  });

  test("an estimate has the endgame's calibration, is said to be one, and is put down to the endgame", () => {
    const { best, why } = explainMoves({ winProbability: 0.8 }, { winProbability: 0.3 });
    expect([best.chance, why.idea, why.outcomes]).toEqual([
      calibrateWinProbability(0.8, "endgame"),
      "the endgame",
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
    const { solver } = analysis.endgame;
    const initialCount = solver.nodeCount;
    expect([analysis.deepenProof(view.legal[0]), analysis.deepenProof(view.legal[0])]).toEqual([
      solver.nodeCount - initialCount,
      0,
    ]);
    expect([analysis.evaluateBestMove().proved, analysis.evaluateMove(view.legal[0]).proved]).toEqual([
      "won",
      "lost",
    ]);
  });
});
