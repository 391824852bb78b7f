import { HeadGroup } from "../../../../src/kozel/engine/network/HeadGroup";
import { WEIGHTS } from "../../../../src/kozel/engine/network/loadWeights";
import { ValueNetwork } from "../../../../src/kozel/engine/network/ValueNetwork";
import { CardSet } from "../../../../src/kozel/rules/CardSet";
import { applyMoves, createPosition, parseMoveIds } from "../../../support/cards";

const createNetwork = (headGroup = HeadGroup.StrongOpponent) => new ValueNetwork(WEIGHTS, headGroup);
const [STRONG_HAND, WEAK_HAND] = ["6♣ A♦ J♠ Q♠ K♠ A♠", "6♦ 7♥ 8♣ 9♦ 10♥ J♣"];

test("high trumps evaluate above low plain cards", () => {
  const evaluateLead = (position, lead) => createNetwork().evaluateMove(position, parseMoveIds(lead)[0]);
  expect(evaluateLead(createPosition(STRONG_HAND, WEAK_HAND), "6♣")).toBeGreaterThan(0.8);
  expect(evaluateLead(createPosition(WEAK_HAND, STRONG_HAND), "6♦")).toBeLessThan(0.2);
});

test("an evaluation does not depend on earlier evaluations", () => {
  const [position, [move]] = [createPosition(STRONG_HAND, WEAK_HAND), parseMoveIds("A♦")];
  const network = createNetwork();
  network.selectGreedyMove(createPosition(WEAK_HAND, STRONG_HAND));
  expect(network.evaluateMove(position, move)).toBe(createNetwork().evaluateMove(position, move));
});

test("selectGreedyMove evaluates every legal move, whatever the hand's size, or else the given moves", () => {
  const position = applyMoves(createPosition("6♣ A♣", "6♦ 7♦ 8♦ 9♦ 10♦ J♦ Q♦ K♦ 7♣"), "6♣");
  const network = createNetwork();
  const values = parseMoveIds("7♣ end").map((move) => createNetwork().evaluateMove(position, move));
  expect([network.selectGreedyMove(position).winProbability, network.evaluationCount]).toEqual([
    Math.max(...values),
    2,
  ]);
  for (const move of parseMoveIds("7♣ end"))
    expect(network.selectGreedyMove(position, CardSet.from([move])).move).toBe(move);
});
