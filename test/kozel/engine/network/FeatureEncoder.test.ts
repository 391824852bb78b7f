import fc from "fast-check";
import { Bag, Random } from "../../../../src";
import { HIDDEN_SIZE } from "../../../../src/kozel/engine/network/Accumulator";
import { FeatureEncoder } from "../../../../src/kozel/engine/network/FeatureEncoder";
import { WEIGHTS } from "../../../../src/kozel/engine/network/loadWeights";
import { getOtherSeat } from "../../../../src/kozel/rules/Position";
import { dealRandomPosition, selectRandomMove } from "../../../tools/randomPlay";

function encodePosition(position) {
  const encoder = new FeatureEncoder();
  encoder.encodePosition(position, 0, 0);
  return encoder;
}

test("the features do not depend on the location of unseen cards", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(30), (seed, moveCount) => {
      const random = new Random(seed);
      const position = dealRandomPosition(random);
      while (moveCount-- > 0 && position.bankSize > 0) position.applyMove(selectRandomMove(position, random));
      const [seat, determinization] = [getOtherSeat(position.currentSeat), position.copy()];
      determinization.determinize(seat, new Bag(position.getUnseenCards(seat), random).drawAll());
      expect(encodePosition(determinization).activeIndices).toEqual(encodePosition(position).activeIndices);
    }),
  );
});

test("no two features share a row, except those of the three plain suits", () => {
  const featuresByRow = new Map();
  const random = new Random(1);
  for (let gameIndex = 0; gameIndex < 200; gameIndex++) {
    const position = dealRandomPosition(random);
    for (; position.winner === undefined; position.applyMove(selectRandomMove(position, random)))
      encodePosition(position).activeIndices.forEach((row, feature) =>
        featuresByRow.getOrInsert(row, new Set()).add(feature),
      );
  }
  const suitGroups = ["11,14,17", "12,15,18", "13,16,19"];
  const sharedGroups = [...featuresByRow.values()]
    .filter(({ size }) => size > 1)
    .map((features) => [...features].sort());
  expect(new Set(sharedGroups.filter(({ length }) => length === 3).map(String))).toEqual(new Set(suitGroups));
  expect(
    sharedGroups.filter(
      (group) =>
        !suitGroups.some((suitGroup) =>
          group.every((feature) => suitGroup.split(",").includes(`${feature}`)),
        ),
    ),
  ).toEqual([]);
  expect(Math.max(...featuresByRow.keys())).toBeLessThan(encodePosition(dealRandomPosition(random)).rowCount);
});

test("the weights have one row for each feature value", () => {
  expect(4 * WEIGHTS.input.length).toBe(
    encodePosition(dealRandomPosition(new Random(1))).rowCount * HIDDEN_SIZE,
  );
});
