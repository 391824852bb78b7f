import { createNetwork } from "../../../../src/kozel/engine/network/createNetwork";
import { HeadGroup } from "../../../../src/kozel/engine/network/HeadGroup";
import { WEIGHTS } from "../../../../src/kozel/engine/network/loadWeights";
import { ValueNetwork } from "../../../../src/kozel/engine/network/ValueNetwork";
import { applyMoves, createPosition, parseMoveIds } from "../../../support/cards";

const [STRONG_HAND, WEAK_HAND] = ["6♣ A♦ J♠ Q♠ K♠ A♠", "6♦ 7♥ 8♣ 9♦ 10♥ J♣"];

test.each([true, false])("high trumps evaluate above low plain cards, with isCapped=%p", (isCapped) => {
  const evaluateLead = (position, lead) =>
    createNetwork(isCapped, HeadGroup.StrongOpponent).evaluateMove(position, parseMoveIds(lead)[0]);
  expect(evaluateLead(createPosition(STRONG_HAND, WEAK_HAND), "6♣")).toBeGreaterThan(0.8);
  expect(evaluateLead(createPosition(WEAK_HAND, STRONG_HAND), "6♦")).toBeLessThan(0.2);
});

test("an evaluation does not depend on earlier evaluations", () => {
  const [position, [move]] = [createPosition(STRONG_HAND, WEAK_HAND), parseMoveIds("A♦")];
  const network = createNetwork(true, HeadGroup.StrongOpponent);
  network.selectGreedyMove(createPosition(WEAK_HAND, STRONG_HAND));
  expect(network.evaluateMove(position, move)).toBe(
    createNetwork(true, HeadGroup.StrongOpponent).evaluateMove(position, move),
  );
});

test("selectGreedyMove evaluates a take above the hand-size cap only in the game with no cap", () => {
  const position = applyMoves(createPosition("6♣ A♣", "6♦ 7♦ 8♦ 9♦ 10♦ J♦ Q♦ K♦ 7♣"), "6♣");
  const networks = [true, false].map((isCapped) => createNetwork(isCapped, HeadGroup.StrongOpponent));
  for (const network of networks) network.selectGreedyMove(position);
  expect(networks.map(({ evaluationCount }) => evaluationCount)).toEqual([1, 2]);
});

test("the game with no cap has its own weights", () => {
  const position = createPosition(STRONG_HAND, WEAK_HAND);
  const [move] = parseMoveIds("6♣");
  const values = [true, false].map((isCapped) =>
    createNetwork(isCapped, HeadGroup.StrongOpponent).evaluateMove(position, move),
  );
  const expected = [WEIGHTS.capped, WEIGHTS.uncapped].map((weights) =>
    new ValueNetwork(weights, HeadGroup.StrongOpponent, false).evaluateMove(position, move),
  );
  expect([values, values[0] === values[1]]).toEqual([expected, false]);
});

test("the greedy move is the one that evaluates highest, and of equals the lowest", () => {
  const [position, network] = [
    createPosition(STRONG_HAND, WEAK_HAND),
    createNetwork(true, HeadGroup.StrongOpponent),
  ];
  const moves = parseMoveIds("J♠ Q♠");
  jest.spyOn(network, "evaluateMove").mockImplementation((_, move) => (moves.includes(move) ? 0.7 : 0.2));
  expect([network.selectGreedyMove(position), network.selectMove(position)]).toEqual([
    { move: moves[0], winProbability: 0.7 },
    moves[0],
  ]);
});
