import { advise, assess, hint, KozelGame, parseCard, review, simplePlayer, strongPlayer } from "../../../src";
import { PositionAnalysis } from "../../../src/kozel/coach/PositionAnalysis";
import { createPuzzle, puzzleOpponent } from "../../../src/kozel/coach/puzzle";
import { Position } from "../../../src/kozel/rules/Position";
import * as engine from "../../../src/kozel/engine/searchRoot";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatReview } from "../../../src/kozel/text/reviewText";
import { wrapProse } from "../../../src/util/wrapText";
import { createDeck } from "../../support/cards";
import { createIndistinguishableGames } from "../../support/indistinguishableGames";
import { createRecord, playSeededGame } from "../../support/records";
import { findReviewContradictions } from "../../tools/contradictions";

const formatTakes = (leads) => leads.replaceAll(" ", ",take,") + ",take";

test.each([1, 3])("the hint and the review ignore unseen cards, in game %i", (seed) => {
  const [game, otherGame] = createIndistinguishableGames(seed, 4 * seed, 4);
  expect(otherGame.record.deck).not.toEqual(game.record.deck);
  expect([hint(otherGame, seed), review(otherGame, seed)]).toEqual([hint(game, seed), review(game, seed)]);
});

test("following every hint loses no points", () => {
  const game = new KozelGame({ seed: 1, computer: strongPlayer() });
  while (game.winner === undefined) game.play(advise(game, 1).best.move);
  expect(review(game, 1)).toMatch(
    /^Review: (\d+) decisions: \1 sound, 0 doubtful and 0 mistakes\.[^]*\nCost: nothing.*$/,
  );
  expect(() => hint(game, 1)).toThrow("the game is over");
});

test("before any choice there is nothing to review", () => {
  expect(review(new KozelGame({ seed: 1 }), 1)).toMatch(/^Review: there is nothing to review/);
});

test("the costliest error has the round, the position, both moves, the loss and the reason", () => {
  const game = new KozelGame({ deck: createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠") });
  game.playCard(parseCard("A♠"));
  const text = review(game, 1);
  expect(text.split("\n").slice(1, 6)).toEqual([
    "Round 1: Trump: 6♠ (spades)   Bank: 24   Computer holds 6 cards",
    "You held: 6♣ J♣ 6♦ Q♦ 9♥ A♠. Table: empty",
    "Your move: lead A♠",
    expect.stringMatching(/^Better: lead 6[♣♦]\. You fell from \d+% to \d+%\.$/),
    expect.stringMatching(/^Why: .*A♠/),
  ]);
  expect(text).toMatch(/\n1\. round 1: A♠, better 6.: (\d+) points, trumps\nCost: \1 points: trumps \1\.$/);
});

test("the errors are in the order played, and have the figures of hints", () => {
  const record = playSeededGame(8, "random");
  const result = assess(record, 8);
  const errors = result.verdicts.filter(({ grade }) => grade === "doubtful" || grade === "mistake");
  expect(errors.length).toBeGreaterThan(3);
  expect(result.errors).toEqual(errors);
  expect(errors.map(({ moveIndex }) => record.moves[moveIndex])).toEqual(
    errors.map(({ played }) => played.move),
  );
  expect(findReviewContradictions(result, wrapProse(formatReview(result, new CardFormatter())))).toEqual([]);
  for (const { moveIndex, best, played } of errors.filter(({ view }) => view.bankSize > 1)) {
    const game = new KozelGame({ record: record.getPreviousRecords()[moveIndex] });
    expect(advise(game, 8, played.move)).toMatchObject({ best, asked: played });
  }
});

test("no move is blamed in a lost position", () => {
  const record = createRecord(
    3,
    "9H,QH,9C,QC,done,6D,7D,6H,JH,done,8H,10H,10S,QS,10D,6C,done,6S,7S,done,KS,7C,KH,KC,done,8D,AD,8S,AS,done,9S,10C,done,9D,8C,done,7H,AC,AH,take,JS,AC,JC",
  );
  const lostPositions = assess(record, 3).verdicts.filter(({ best }) => best.proved === "lost");
  expect(new Set(lostPositions.map(({ grade }) => grade))).toEqual(new Set(["sound"]));
});

test("a forced win given up in a large endgame is a mistake", () => {
  const takes = formatTakes("QS 7S KS 9H KH 10H AD 6D 8D 10D 8H 9S 9D 7H AS 6C AH");
  const record = createRecord(
    2249,
    `${takes},8S,QS,done,9D,7C,7S,8C,8D,10C,9S,JC,JS,AC,done,6S,KS,done,KD,9C,KH,QC,9H,JH,QD,KC,JD`,
  );
  expect(assess(record, 2249).verdicts.at(-1)).toMatchObject({
    best: { proved: "won" },
    played: { proved: "lost" },
    grade: "mistake",
  });
  expect(review(record, 2249)).toMatch(/Your move: lead J♦\nBetter: .*wins by force/);
});

test("a puzzle is reviewed from its start", () => {
  const record = createPuzzle(1);
  const game = new KozelGame({ record, puzzleStart: record.moves.length, computer: puzzleOpponent });
  game.play(game.getView().legal[0]);
  expect(assess(game, 1).verdicts).toMatchObject([
    { moveIndex: record.moves.length, grade: "mistake", lostPoints: 100, idea: "the endgame" },
  ]);
});

test("a resignation is not a swing in the chance, and progress is reported", () => {
  const game = new KozelGame({ seed: 313, moves: ["6c", "ac", "done", "6h", "qd", "qs"] });
  const fractions = [];
  const expected = review(game, 1, (fraction) => fractions.push(fraction));
  game.resign();
  expect([review(game, 1), fractions]).toEqual([expected, [0, 0.5]]);
  expect(() => review(game, 1, "often")).toThrow("onProgress must be a function");
});

test("the last round ends at 100 after a win, and at 0 after a loss", () => {
  const puzzle = createPuzzle(1);
  const endPoints = [puzzleOpponent, simplePlayer].map((strategy) => {
    const game = new KozelGame({
      record: puzzle,
      puzzleStart: puzzle.moves.length,
      computer: puzzleOpponent,
    });
    while (game.winner === undefined) game.play(strategy(game.getView()));
    return assess(game, 1).rounds.at(-1).endPoints;
  });
  expect(endPoints).toEqual([100, 0]);
});

test("a decision is too large to prove only if both hands are known and a result is unproved", () => {
  const { verdicts } = assess(playSeededGame(1, "simple"), 1);
  const expected = verdicts.map(
    ({ view, best, played }) => view.bankSize <= 1 && !(best.proved && played.proved),
  );
  expect(verdicts.map(({ tooLarge }) => tooLarge)).toEqual(expected);
});

describe("with given figures", () => {
  const game = new KozelGame({ seed: 313, moves: ["6c", "ac", "done", "6h", "qd", "qs", "take", "9h"] });

  afterEach(() => jest.restoreAllMocks());

  test.each([
    [0, "as good", "sound"],
    [4, "better", "sound"],
    [5, "better", "doubtful"],
    [14, "better", "doubtful"],
    [15, "better", "mistake"],
    [15, "unclear", "unclear"],
  ])("a loss of %i points, where the best move is %s, is %s", (lostPoints, comparison, grade) => {
    jest.spyOn(PositionAnalysis.prototype, "computeLoss").mockReturnValue(lostPoints);
    jest.spyOn(PositionAnalysis.prototype, "compareWithBest").mockReturnValue(comparison);
    const { verdicts, errors } = assess(new KozelGame({ seed: 313, moves: ["6c"] }), 1);
    expect([verdicts[0].grade, errors.length]).toEqual([grade, Number(/doubtful|mistake/.test(grade))]);
  });

  test.each([
    [0, 3],
    [2_500_000, 2],
    [5_000_000, 1],
  ])("proofs of %i nodes each go to the last %i decisions", (nodeCount, expected) => {
    const provedMoves = [];
    jest
      .spyOn(PositionAnalysis.prototype, "deepenProof")
      .mockImplementation((move) => (provedMoves.push(move), nodeCount));
    const moves = assess(game, 1).verdicts.map(({ played }) => played.move);
    expect(provedMoves).toEqual(moves.toReversed().slice(0, expected));
  });
});

describe("with stubbed mate scores", () => {
  // The user decides in round 1, ends that round, and decides again in round 2.
  const { record } = new KozelGame({ seed: 313, moves: ["6c", "ac", "done", "6h", "qd", "qs"] });

  afterEach(() => jest.restoreAllMocks());

  /** `mateScores` has the score of every move at each of the user's turns, from the first. */
  function assessWithMateScores(mateScores) {
    jest.spyOn(Position.prototype, "isPerfectInformation").mockReturnValue(true);
    jest.spyOn(engine, "searchRoot").mockImplementation(({ position, history }) => ({
      rootMoves: [...position.generateMoves()].map((move) => ({
        move,
        mateScore: mateScores[history.length / 2],
        winProbability: 0.5,
      })),
    }));
    return assess(record, 1);
  }

  test.each([
    [[-9, 0, 9, 9], [1], [false, false]],
    [[-9, 0, -9, 9], [2], [false, false]],
    [[9, 0, 9, 9], [], [false, false]],
    [[-9, 0, 0, 9], [], [false, true]],
  ])("the mate scores %j give missed wins in rounds %j", (mateScores, missedWinRounds, tooLargeFlags) => {
    const result = assessWithMateScores(mateScores);
    expect([result.missedWinRounds, result.verdicts.map(({ tooLarge }) => tooLarge)]).toEqual([
      missedWinRounds,
      tooLargeFlags,
    ]);
  });
});
