import { getStageIndex, measureDifferences, selectIdeas, TERMS } from "../../../src/kozel/coach/ideaModel";
import { createPosition, createSampledRound } from "../../support/cards";
import { fitNonNegative } from "../../tools/training/fitNonNegative";

const createStart = (bank) => createPosition("6♣ 6♦ 9♥ 9♦ K♦ 8♠", "7♣ 7♦ 7♥ A♣ Q♠ A♠", bank);

test("each term measures the hands before the draws, and more is better for the user", () => {
  const round = createSampledRound(createStart("8♣ 10♠"), "6♣ 7♣ 6♦ end");
  expect(Object.fromEntries(TERMS.map(({ name, measure }) => [name, measure(round)]))).toEqual({
    trump: 1,
    "opponent trump": -2,
    "trump rank": 2,
    "opponent trump rank": -14,
    "plain card shed": -3,
    "opponent plain card shed": 6,
    "plain rank": 1,
    "opponent plain rank": 13,
    pair: 1,
    "opponent pair": -3,
    lead: 1,
    "face-up trump": 1,
    "face-up trump rank": 4,
  });
});

test.each([
  ["8♣ 10♠", "6♣ 7♣ end", -1],
  ["8♣ 10♠", "6♣ end", 1],
  ["8♣ 8♦ 10♠", "6♣ 7♣ end", -1],
  ["8♣ 8♦ 10♠", "6♣ end", 0],
])("with the bank %s, after %s the face-up trump counts %i for the user", (bank, moves, expected) => {
  const { measure } = TERMS.find(({ name }) => name === "face-up trump");
  expect(measure(createSampledRound(createStart(bank), moves))).toBe(expected);
});

test("each bank size has one stage", () => {
  expect([24, 16, 15, 9, 8, 5, 4, 2].map(getStageIndex)).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
});

test("a kept trump is put down to trumps, and a move that the model rates lower has no idea", () => {
  const start = createStart("8♣ 9♣ 10♣ J♣ Q♣ K♣ 8♦ 10♦ J♦ 10♠");
  const [plainRounds, trumpRounds] = ["9♥ end", "8♠ end"].map((moves) => [createSampledRound(start, moves)]);
  expect([selectIdeas(plainRounds, trumpRounds)[0], selectIdeas(trumpRounds, plainRounds)]).toEqual([
    "trumps",
    [],
  ]);
});

test("the fit recovers positive coefficients, and holds a negative one at zero", () => {
  const samples = [
    [1, 0, 0],
    [0, 1, 0],
    [1, 1, 0],
    [0, 0, 1],
  ].map(([a, b, c]) => ({ features: [a, b, c], target: 2 * a + 3 * b - c, weight: 100 }));
  expect(fitNonNegative(samples)).toEqual([expect.closeTo(2), expect.closeTo(3), 0]);
});

test("the six of trumps has no rank to add, as a trump or as a plain card", () => {
  const round = createSampledRound(createPosition("10♣ 6♠", "10♦", "8♣ 10♠"), "10♣ end");
  expect(
    TERMS.filter(({ name }) => /^(trump|plain) rank/.test(name)).map(({ measure }) => measure(round)),
  ).toEqual([0, 0]);
});

test("a difference is that of the means over the rounds", () => {
  const rounds = ["6♣ end", "6♣ 7♣ end"].map((moves) => createSampledRound(createStart("8♣ 10♠"), moves));
  expect(measureDifferences(rounds, rounds.slice(1))[TERMS.findIndex(({ name }) => name === "lead")]).toBe(
    0.5,
  );
});
