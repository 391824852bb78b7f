import { hash } from "node:crypto";
import fc from "fast-check";
import { Bag, Random } from "../../../../src";
import { HIDDEN_SIZE } from "../../../../src/kozel/engine/network/Accumulator";
import { FeatureEncoder } from "../../../../src/kozel/engine/network/FeatureEncoder";
import { WEIGHTS } from "../../../../src/kozel/engine/network/loadWeights";
import { getOtherSeat } from "../../../../src/kozel/rules/Position";
import { createPosition, parseMoveIds } from "../../../support/cards";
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
  expect(4 * WEIGHTS.uncapped.input.length).toBe(
    encodePosition(dealRandomPosition(new Random(1))).rowCount * HIDDEN_SIZE,
  );
});

/** Returns the value of each named feature after seat 0 or 1 plays the last of `moves`. */
function getFeatureValues(position, moves) {
  const plies = parseMoveIds(moves);
  const lastMove = plies.pop();
  for (const move of plies) position.applyMove(move);
  const firstToDraw = position.leader;
  position.applyMoveWithoutDrawing(lastMove);
  const encoder = new FeatureEncoder();
  const addFeature = jest.spyOn(encoder, "addFeature");
  encoder.encodePosition(position, firstToDraw, 0);
  const values = addFeature.mock.calls.map(([value]) => value);
  const [ranks, suits] = [values.slice(1, 11), values.slice(11, 22)];
  return { ranks, suits, hands: values.slice(22, 27), table: values.slice(27, 31), bank: values.slice(31) };
}

describe("the values of the features", () => {
  const [LEADER, DEFENDER] = ["6♣ 6♦ 9♥ K♥ 7♠ A♠", "7♣ 8♦ 10♥ J♣ Q♦ 9♠"];
  const createStart = (bank) => createPosition(LEADER, DEFENDER, bank);

  test.each([
    ["the leader draws one card, and the defender the face-up trump", "8♣ 8♠", "6♣ 7♣ end", 2, 2],
    ["the same afterstate for the defender, who draws second", "8♣ 8♠", "6♣ 7♣", 2, 1],
    ["the leader draws both cards", "8♣ 8♠", "6♣ 7♣ 6♦", 2, 1],
    ["the same for the defender, who draws nothing", "8♣ 8♠", "6♣ 7♣ 6♦ 8♦", 2, 2],
    ["the face-up trump stays in the bank", "8♣ 9♣ 8♠", "6♣ 7♣ end", 3, 0],
  ])("the recipient of the face-up trump: %s", (_, bank, moves, bankSize, recipient) => {
    const [size, , , faceUpTrump] = getFeatureValues(createStart(bank), moves).bank;
    // The recipient is 0 for neither seat, 1 for the seat that moved, and 2 for its opponent. An eight has index 2.
    expect([size, faceUpTrump]).toEqual([bankSize, 1 + 2 * 3 + recipient]);
  });

  test("the next bank size, the order of drawing and each seat's draws", () => {
    const { bank } = getFeatureValues(createStart("8♣ 9♣ 10♣ Q♣ 8♠"), "6♣ 7♣ 6♦");
    expect(bank.slice(1, 3)).toEqual([2 * 2 + 1, 2 * 7 + 1]);
  });

  test("the hand sizes, the hidden cards and the trumps", () => {
    const { hands } = getFeatureValues(createStart("8♣ 10♠ 8♠"), "7♠ end");
    // The defender has taken 7♠, and cannot see 6♣ 6♦ 9♥ K♥ A♠, 8♣ or 10♠.
    expect(hands.slice(0, 3)).toEqual([7 * 12 + 5, 5 * 5 + 2, 2 * 6 + 0]);
  });

  test("the table, and the replies that the opponent may hold", () => {
    const { table } = getFeatureValues(createStart("8♣ 10♠ 8♠"), "6♣");
    // The unseen beats are 7♣ 8♣ J♣ and the trumps 9♠ 10♠. The leader holds one more six.
    expect(table).toEqual([1, 2 * 20, 2 * 32 + 2 * 8 + 5, 1 * 4 + 1]);
  });

  test("a rank has its plain counts, the location of its trump and whether it is on the table", () => {
    const { ranks } = getFeatureValues(createStart("8♣ 10♠ 8♠"), "6♣");
    // One own plain six is triple 3, and one unseen plain seven is triple 1.
    expect(ranks.slice(0, 2)).toEqual([3 * 8 + 1, 1 * 8 + 1 * 2]);
  });

  test("a suit has its highest own card, and the unseen cards above it", () => {
    const { suits } = getFeatureValues(createStart("8♣ 10♠ 8♠"), "6♣");
    // In diamonds the leader has only the six, below the unseen 8♦ and Q♦.
    expect(suits.slice(3, 6)).toEqual([1 * 10, 1 * 20 + 1 * 5 + 2, 3 * 16 + 2]);
  });
});

// The weights are useless with any other encoding, so this digest changes only with `npm run train`.
test("the encoding is the one that the weights were trained on", () => {
  const [random, encoder, rows] = [new Random(1), new FeatureEncoder(), []];
  for (let gameIndex = 0; gameIndex < 100; gameIndex++) {
    for (const position = dealRandomPosition(random); position.winner === undefined;) {
      const [move, afterstate] = [selectRandomMove(position, random), position.copy()];
      afterstate.applyMoveWithoutDrawing(move);
      encoder.encodePosition(afterstate, position.leader, gameIndex % 3);
      rows.push(encoder.headIndex, ...encoder.activeIndices);
      position.applyMove(move);
    }
  }
  expect(hash("md5", rows.join())).toBe("9e6939b914e5323cff98b22a90fd7999");
});
