import { HeadGroup } from "../../../../src/kozel/engine/network/FeatureEncoder";
import { WEIGHTS } from "../../../../src/kozel/engine/network/loadWeights";
import { ValueNetwork } from "../../../../src/kozel/engine/network/ValueNetwork";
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

test("selectGreedyMove evaluates a take above the hand-size cap only with HeadGroup.Uncapped", () => {
  const position = applyMoves(createPosition("6♣ A♣", "6♦ 7♦ 8♦ 9♦ 10♦ J♦ Q♦ K♦ 7♣"), "6♣");
  const networks = [HeadGroup.StrongOpponent, HeadGroup.Uncapped].map(createNetwork);
  for (const network of networks) network.selectGreedyMove(position);
  expect(networks.map(({ evaluationCount }) => evaluationCount)).toEqual([1, 2]);
});
