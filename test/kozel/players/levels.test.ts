import { Card, casualPlayer, KozelGame, LEVELS, playMatch, simplePlayer, strongPlayer } from "../../../src";
import { hasChoice } from "../../../src/kozel/rules/types";
import { playSeededGame } from "../../support/records";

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
