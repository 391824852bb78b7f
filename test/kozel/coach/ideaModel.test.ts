import {
  accountsForGap,
  attributeGap,
  findTrumpRecipient,
  listStageIndices,
  measureTerms,
  TERMS,
} from "../../../src/kozel/coach/ideaModel";
import WEIGHTS from "../../../src/kozel/coach/ideaWeights.json";
import { createPosition, createSampledRound } from "../../support/cards";
import { fitNonNegative } from "../../tools/training/fitNonNegative";

const createStart = (bank) => createPosition("6♣ 6♦ 9♥ 9♦ K♦ 8♠", "7♣ 7♦ 7♥ A♣ Q♠ A♠", bank);

test("each term measures the hands before the draws, and more is better for the user", () => {
  const means = measureTerms([createSampledRound(createStart("8♣ 10♠"), "6♣ 7♣ 6♦ end")]);
  expect(Object.fromEntries(TERMS.map(({ name }, index) => [name, means[index]]))).toEqual({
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
  ["8♣ 10♠", "6♣ 7♣ end", 1],
  ["8♣ 10♠", "6♣ end", 0],
  ["8♣ 8♦ 10♠", "6♣ 7♣ end", 1],
  ["8♣ 8♦ 10♠", "6♣ end", undefined],
])("with the bank %s, after %s the face-up trump goes to seat %p", (bank, moves, seat) => {
  expect(findTrumpRecipient(createSampledRound(createStart(bank), moves))).toBe(seat);
});

test("each bank size has a stage for the round, and a small one has a stage for the end of the bank", () => {
  expect([24, 16, 15, 9, 8, 5, 4, 2].map(listStageIndices)).toEqual([
    [0],
    [0],
    [1],
    [1],
    [2, 4],
    [2, 4],
    [3, 5],
    [3, 5],
  ]);
});

test("a gap is split by idea, largest first, with the side that gives most of it", () => {
  const differences = { "opponent trump rank": 30, trump: 0.1, "plain card shed": -2 };
  const contributions = attributeGap(
    TERMS.map(({ name }) => 1 + (differences[name] ?? 0)),
    TERMS.map(() => 1),
    1,
  );
  expect([contributions[0], contributions.at(-1)]).toEqual([
    {
      idea: "trumps",
      side: "opponent",
      points: expect.closeTo(30 * WEIGHTS["opponent trump rank"][1] + 0.1 * WEIGHTS.trump[1]),
    },
    { idea: "shedding", side: "own", points: expect.closeTo(-2 * WEIGHTS["plain card shed"][1]) },
  ]);
});

test.each([
  [[6, -1], 0.55, 0.45, true],
  [[4], 0.55, 0.45, false],
  [[3, 3], 0.55, 0.45, true],
  [[6, -7], 0.55, 0.45, false],
  [[20], 0.99, 0.84, true],
  [[15], 0.99, 0.84, false],
  [[20], 0.16, 0.01, true],
])("whether %j points account for %d against %d", (points, chance, rivalChance, expected) => {
  expect(
    accountsForGap(
      points.map((value) => ({ points: value })),
      chance,
      rivalChance,
    ),
  ).toBe(expected);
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
  const means = measureTerms([createSampledRound(createPosition("10♣ 6♠", "10♦", "8♣ 10♠"), "10♣ end")]);
  expect(means.filter((_, index) => /^(trump|plain) rank/.test(TERMS[index].name))).toEqual([0, 0]);
});

test("a term is the mean over the rounds", () => {
  const rounds = ["6♣ end", "6♣ 7♣ end"].map((moves) => createSampledRound(createStart("8♣ 10♠"), moves));
  expect(measureTerms(rounds)[TERMS.findIndex(({ name }) => name === "lead")]).toBe(0.5);
});
