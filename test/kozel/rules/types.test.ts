import { hasChoice } from "../../../src/kozel/rules/types";

test.each([
  [1, 0, false],
  [2, 0, true],
  [0, 1, false],
  [1, 1, true],
])("%i legal cards with %i tricks are a choice: %p", (cardCount, trickCount, expected) => {
  expect(hasChoice({ legal: Array(cardCount), tricks: Array(trickCount) })).toBe(expected);
});
