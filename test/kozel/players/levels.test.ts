import { Card, casualPlayer, KozelGame, LEVELS, playMatch, simplePlayer, strongPlayer } from "../../../src";
import * as staticEvaluation from "../../../src/kozel/engine/staticEvaluation";
import { selectCasualMove, selectStrongMove } from "../../../src/kozel/players/staticPlayers";
import { hasChoice } from "../../../src/kozel/rules/types";
import { createPosition, formatMoves, parseMoveIds } from "../../support/cards";
import { playSeededGame } from "../../support/records";
import { createSmallEndgame, isForcedWin } from "../../support/smallEndgames";

test.each(Object.keys(LEVELS))(
  "the lead of %s does not depend on the user's hand or the order of the bank",
  (name) => {
    const deck = Card.createDeck();
    const hiddenCards = [...deck.slice(0, 6), ...deck.slice(12, 35)].reverse();
    const otherDeck = [...hiddenCards.slice(0, 6), ...deck.slice(6, 12), ...hiddenCards.slice(6), deck[35]];
    for (const seed of [1, 2, 3]) {
      const getLead = (cards) =>
        new KozelGame({ deck: cards, first: "computer", computer: LEVELS[name](seed) }).record.moves;
      expect(getLead(otherDeck)).toEqual(getLead(deck));
    }
  },
);

test.each(Object.keys(LEVELS))("the move of %s does not depend on the order in which it is asked", (name) => {
  const views = playSeededGame(1)
    .getPreviousRecords()
    .slice(0, 30)
    .map((record) => record.getView());
  const [forward, backward] = [LEVELS[name](1), LEVELS[name](1)];
  expect(
    views
      .toReversed()
      .map((view) => backward(view))
      .reverse(),
  ).toEqual(views.map((view) => forward(view)));
});

test("casual beats simple, and strong beats casual", () => {
  expect(playMatch(casualPlayer(), simplePlayer, 120, 4).share).toBeGreaterThan(0.55);
  expect(playMatch(strongPlayer(), casualPlayer(), 120, 4).share).toBeGreaterThan(0.55);
});

test("before the endgame, casual differs from strong and varies with its seed", () => {
  const views = [1, 2, 3, 4]
    .flatMap((seed) => playSeededGame(seed).getPreviousRecords())
    .map((record) => record.getView())
    .filter((view) => view.bankSize > 1 && hasChoice(view));
  const casual = casualPlayer(1);
  for (const other of [strongPlayer(), casualPlayer(2)])
    expect(views.filter((view) => casual(view) !== other(view)).length).toBeGreaterThan(0.1 * views.length);
});

describe("with given static evaluations", () => {
  const position = createPosition("6♣ 7♣ 8♣ 6♠ 7♠", "6♦", "7♦ 8♠");

  afterEach(() => jest.restoreAllMocks());

  test.each([
    ["8♣ 7♣ 6♣", [0.6, 0.51, 0.49], "7♣ 8♣"],
    ["8♣ 6♠ 6♣", [0.6, 0.6, 0.6], "6♣ 8♣"],
    ["7♠ 6♠ 7♣", [0.6, 0.6, 0.6], "7♠ 7♣"],
  ])("of %s at %j, casual plays %s", (moves, values, expected) => {
    jest
      .spyOn(staticEvaluation, "evaluateMoves")
      .mockReturnValue(parseMoveIds(moves).map((move, index) => ({ move, value: values[index] })));
    const choices = Array.from({ length: 30 }, (_, seed) =>
      formatMoves([selectCasualMove({ position, history: [] }, seed)]),
    );
    expect([...new Set(choices)].sort().join(" ")).toBe(expected);
  });
});

test("strong finds the forced win in every endgame of up to 7 cards", () => {
  const positions = Array.from({ length: 150 }, (_, seed) => createSmallEndgame(seed)).filter(
    (position) =>
      position.countRemainingCards() <= 7 &&
      [...position.generateMoves()].some((move) => isForcedWin(position, move)),
  );
  // Reversed, the network would choose the worst move that it is offered.
  const { evaluateMoves } = staticEvaluation;
  const spy = jest
    .spyOn(staticEvaluation, "evaluateMoves")
    .mockImplementation((...args) => evaluateMoves(...args).reverse());
  const results = positions.map((position) => isForcedWin(position, selectStrongMove({ position })));
  spy.mockRestore();
  expect(new Set(results)).toEqual(new Set([true]));
});
