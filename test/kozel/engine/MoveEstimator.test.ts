import { KozelGame } from "../../../src";
import { MoveEstimator } from "../../../src/kozel/engine/MoveEstimator";
import { ESTIMATION_PARAMS } from "../../../src/kozel/engine/searchParams";
import { reconstructState } from "../../../src/kozel/rules/InformationState";
import { END_ROUND } from "../../../src/kozel/rules/Position";
import { computeMean } from "../../../src/util/statistics";
import { createDeck, parseMoveIds } from "../../support/cards";

const state = reconstructState(
  new KozelGame({ deck: createDeck("6♣ 6♦ 9♥ J♣ Q♦ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠") }).getView(),
);
const [six, nine, ace] = parseMoveIds("6♣ 9♥ A♠");

test("a bad move gets as many rollouts as the first, whichever other moves are estimated", () => {
  const [estimator, otherEstimator] = [1, 1].map((seed) => new MoveEstimator(state, seed, six));
  otherEstimator.getReturns(nine);
  const [sixReturns, aceReturns] = [six, ace].map((move) => estimator.getReturns(move));
  expect([aceReturns.length, otherEstimator.getReturns(ace)]).toEqual([sixReturns.length, aceReturns]);
  expect(computeMean(sixReturns) - computeMean(aceReturns)).toBeGreaterThan(0.05);
  expect(sixReturns.length).toBeGreaterThan(ESTIMATION_PARAMS.early.maxRollouts / 2);
});

test.each([
  ["maxRollouts", 3, 3],
  ["nodeBudget", 1, 1],
])("with %s=%i there are %i rollouts", (name, value, expected) => {
  const parameter = jest.replaceProperty(ESTIMATION_PARAMS.early, name, value);
  const { length } = new MoveEstimator(state, 1, six).getReturns(ace);
  parameter.restore();
  expect(length).toBe(expected);
});

test("each move is played to the end of its round, on the same varied determinizations", () => {
  const estimator = new MoveEstimator(state, 1, six);
  const [rounds, otherRounds] = [six, ace].map((move) => estimator.sampleRounds(move));
  for (const { start, moves, beforeDraws, afterDraws } of rounds) {
    expect([moves[0], moves.indexOf(END_ROUND), beforeDraws.bankSize]).toEqual([
      six,
      moves.length - 1,
      start.bankSize,
    ]);
    expect(moves.reduce((position, move) => position.withMove(move), start)).toEqual(afterDraws);
  }
  expect(otherRounds.map(({ start }) => start)).toEqual(rounds.map(({ start }) => start));
  expect(new Set(rounds.map(({ start }) => `${start.bank}`)).size).toBe(100);
});
