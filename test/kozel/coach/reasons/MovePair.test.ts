import { MovePair } from "../../../../src/kozel/coach/reasons/MovePair";
import { parseGameCards } from "../../../support/cards";

const [six, otherSix, seven, eight] = parseGameCards("6♣ 6♦ 7♣ 8♣");
const VIEW = { hand: [six, otherSix], opponentKnown: [seven], unseen: [eight], opponentSize: 2 };

test("the computer may hold an unseen card, unless its whole hand is known", () => {
  const listPossibleCards = (opponentSize) =>
    new MovePair({ ...VIEW, opponentSize }, six, "done", {}).possibleCards;
  expect([2, 1].map(listPossibleCards)).toEqual([[seven, eight], [seven]]);
});

test.each([
  [true, [six, "done"], "lead/done"],
  [false, ["take", six], "take/beat"],
])("with leading=%p, the situation of %j is %s", (leading, moves, expected) => {
  expect(new MovePair({ ...VIEW, leading }, ...moves, {}).situation).toBe(expected);
});

test.each([
  [9, false],
  [11, true],
])("a card that is played in %i more of 100 rounds after the alternative is kept: %p", (count, expected) => {
  const createRounds = (playedCount) =>
    Array.from({ length: 100 }, (_, index) => (index < playedCount ? [seven] : []));
  const evidence = { bestRounds: createRounds(30), alternativeRounds: createRounds(30 + count) };
  expect(new MovePair(VIEW, six, otherSix, evidence).keepsCards([seven])).toBe(expected);
});
