import { generateCappedMoves, hasOpponentHoarded } from "../../../../src/kozel/engine/network/handSizeCap";
import { CardSet } from "../../../../src/kozel/rules/CardSet";
import { END_ROUND } from "../../../../src/kozel/rules/Position";
import { applyMoves, createPosition, formatMoves, parseMoveIds } from "../../../support/cards";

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

/** Returns the state after seat 1 answers 6♣ with a take. The cards of `knownCards` have been face up. */
function createStateAfterTake(hand, knownCards) {
  const position = applyMoves(createPosition("6♣ A♣", hand, "7♠ 8♠"), "6♣");
  position.revealedCards.addAll(CardSet.from(parseMoveIds(knownCards)));
  return { position: position.withMove(END_ROUND), history: [{ position, move: END_ROUND }] };
}

test.each([
  ["a known plain beat, to 12 cards", `${EIGHT_CARDS} 6♥ 7♥ 7♣`, "7♣", true],
  ["a known plain beat, to 11 cards", `${EIGHT_CARDS} 6♥ 7♣`, "7♣", false],
  ["a hidden beat", `${EIGHT_CARDS} 6♥ 7♥ 7♣`, "6♥", false],
  ["no beat", `${EIGHT_CARDS} 6♥ 7♥ 8♥ 9♥ 10♥ J♥ Q♥`, "6♥", false],
  ["a known trump, to 14 cards", `${EIGHT_CARDS} 6♥ 7♥ 8♥ 9♥ 6♠`, "6♠", false],
  ["a known trump, to 15 cards", `${EIGHT_CARDS} 6♥ 7♥ 8♥ 9♥ 10♥ 6♠`, "6♠", true],
])("whether a take with %s is hoarding", (_, hand, knownCards, expected) => {
  const state = createStateAfterTake(hand, knownCards);
  expect(hasOpponentHoarded(state)).toBe(expected);
  // A seat's own takes never lift its cap.
  expect(hasOpponentHoarded({ ...state, position: state.history[0].position })).toBe(false);
});
