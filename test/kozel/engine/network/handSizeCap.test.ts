import { generateCappedMoves } from "../../../../src/kozel/engine/network/handSizeCap";
import { applyMoves, formatMoves, createPosition } from "../../../support/cards";

const EIGHT_CARDS = "6♦ 7♦ 8♦ 9♦ 10♦ J♦ Q♦ K♦";

test.each([
  ["6♦ 7♣", "7♣ end"],
  [`${EIGHT_CARDS} 7♣`, "7♣"],
  [`${EIGHT_CARDS} 6♠`, "6♠ end"],
  [`${EIGHT_CARDS} 6♥ 7♥ 8♥ 9♥ 6♠`, "6♠ end"],
  [`${EIGHT_CARDS} 6♥ 7♥ 8♥ 9♥ 10♥ 6♠`, "6♠"],
  [`${EIGHT_CARDS} 6♥ 7♥ 8♥ 9♥ 10♥ J♥`, "end"],
])("with the hand %s, the capped replies to 6♣ are %s", (hand, moves) => {
  expect(formatMoves(generateCappedMoves(applyMoves(createPosition("6♣ A♣", hand), "6♣")))).toBe(moves);
});
