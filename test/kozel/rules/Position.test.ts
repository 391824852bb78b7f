// The rules of Kozel, one test each. Spades are trump, and the first hand leads.

import fc from "fast-check";
import { Random } from "../../../src";
import { applyMoves, createPosition, formatMoves } from "../../support/cards";
import { dealRandomPosition, selectRandomMove } from "../../tools/randomPlay";

const formatLegalMoves = (position) => formatMoves(position.generateMoves());
const formatHands = (position) => position.hands.map(formatMoves);

describe("a round", () => {
  test("any card may open it, and the lead cannot be skipped", () => {
    expect(formatLegalMoves(createPosition("6♣ A♥ 7♠", "8♣"))).toBe("6♣ A♥ 7♠");
  });

  test("a lead is beaten by a higher card of its suit or by a trump, or else taken", () => {
    expect(formatLegalMoves(applyMoves(createPosition("9♣ 6♦", "8♣ 10♣ A♥ 6♠"), "9♣"))).toBe("10♣ 6♠ end");
  });

  test("a trump is beaten only by a higher trump", () => {
    expect(formatLegalMoves(applyMoves(createPosition("9♠ 6♦", "A♣ 8♠ J♠"), "9♠"))).toBe("J♠ end");
  });

  test("a further lead must match the rank of a lead or a beat", () => {
    expect(formatLegalMoves(applyMoves(createPosition("6♣ 6♦ 7♦ 9♥ 9♠", "9♣ A♦"), "6♣ 9♣"))).toBe(
      "6♦ 9♥ 9♠ end",
    );
  });

  test("a take gives the defender every trick, and they defend again with nothing thrown in", () => {
    const position = applyMoves(createPosition("6♣ 6♦ 6♥", "9♣ A♦"), "6♣ 9♣ 6♦ end");
    expect(formatHands(position)).toEqual(["6♥", "6♣ 6♦ 9♣ A♦"]);
    expect([position.leader, position.currentSeat]).toEqual([0, 0]);
  });

  test("when the leader stops, the tricks are discarded and the roles switch", () => {
    const position = applyMoves(createPosition("6♣ 6♦", "9♣ A♦"), "6♣ 9♣ end");
    expect(formatHands(position)).toEqual(["6♦", "A♦"]);
    expect([position.leader, position.currentSeat, position.table.size]).toEqual([1, 1, 0]);
  });

  test("the attack cannot be passed on", () => {
    expect(formatLegalMoves(applyMoves(createPosition("6♣ 7♣", "6♦ 6♥"), "6♣"))).toBe("end");
  });

  test("there is no limit of six tricks", () => {
    const position = createPosition("6♣ 6♦ 6♥ 8♣ 8♦ 8♥ 7♠ A♣", "7♣ 7♦ 8♠ 9♣ 9♦ 9♥ 10♠ A♦");
    applyMoves(position, "6♣ 7♣ 6♦ 7♦ 6♥ 8♠ 8♣ 9♣ 8♦ 9♦ 8♥ 9♥ 7♠ 10♠");
    expect(position.table.size).toBe(14);
  });

  test("no lead may be added against an empty hand", () => {
    expect(formatLegalMoves(applyMoves(createPosition("6♣ 6♦", "9♣", "K♦ A♠"), "6♣ 9♣"))).toBe("end");
  });
});

describe("the bank", () => {
  test("the leader refills to six first, and the face-up trump is drawn last", () => {
    const position = applyMoves(
      createPosition("6♣ 6♦ 6♥ 7♦ 7♥", "9♣ 9♦ 9♥ 10♦ 10♥ J♥", "K♣ K♦ A♠"),
      "6♣ 9♣ end",
    );
    expect(formatHands(position)).toEqual(["6♦ 6♥ 7♦ 7♥ K♣ K♦", "9♦ 9♥ 10♦ 10♥ J♥ A♠"]);
    expect(position.bankSize).toBe(0);
  });

  test("a hand of six or more draws nothing", () => {
    const position = applyMoves(
      createPosition("6♣ 6♦ 6♥ 7♦ 7♥ 8♦", "9♣ 9♦ 9♥ 10♦ 10♥ J♥", "K♣ K♦ A♠"),
      "6♣ end",
    );
    expect([position.hands[0].size, position.hands[1].size, position.bankSize]).toEqual([6, 7, 2]);
  });
});

describe("winning", () => {
  test("a last card wins at once, even as a lead that could be beaten", () => {
    expect(applyMoves(createPosition("6♣", "A♣"), "6♣").winner).toBe(0);
  });

  test("a last card wins as a beat", () => {
    expect(applyMoves(createPosition("6♣ 6♦", "A♣"), "6♣ A♣").winner).toBe(1);
  });

  test("an empty hand does not win while the bank has a card for it", () => {
    const position = applyMoves(createPosition("6♣", "A♣ A♦", "A♠"), "6♣ A♣ end");
    expect([position.winner, formatHands(position)]).toEqual([undefined, ["A♠", "A♦"]]);
  });

  test("a player with no card after the refill wins, so there is no draw", () => {
    expect(applyMoves(createPosition("6♣", "A♣", "K♦ A♠"), "6♣ A♣ end").winner).toBe(1);
  });
});

test("in random games, all 36 cards are accounted for after every move", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed);
      const position = dealRandomPosition(random);
      const discarded = [];
      while (position.winner === undefined) {
        const { leader } = position;
        const table = [...position.table];
        position.applyMove(selectRandomMove(position, random));
        if (position.leader !== leader) discarded.push(...table);
        const all = [
          ...position.hands[0],
          ...position.hands[1],
          ...position.table,
          ...position.bank.slice(0, position.bankSize),
          ...discarded,
        ];
        if (all.length !== 36 || new Set(all).size !== 36) return false;
      }
      return position.bankSize === 0 && position.hands[position.winner].isEmpty();
    }),
  );
});

test("playing on a copy leaves the original as it was", () => {
  const original = createPosition("6♣ 6♦", "9♣ A♦", "K♦ A♠");
  applyMoves(original.copy(), "6♣ 9♣ end");
  expect(original).toEqual(createPosition("6♣ 6♦", "9♣ A♦", "K♦ A♠"));
});

test("the remaining cards are those in the hands, on the table and in the bank", () => {
  const position = applyMoves(createPosition("6♣ 6♦ 7♦", "7♣ 8♣ 9♣ 10♣", "6♠"), "6♣ 7♣");
  expect([position.countRemainingCards(), position.isSmallEndgame(8), position.isSmallEndgame(7)]).toEqual([
    8,
    true,
    false,
  ]);
  expect(createPosition("6♣", "7♣", "8♣ 6♠").isSmallEndgame(36)).toBe(false);
});
