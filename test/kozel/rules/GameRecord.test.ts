import fc from "fast-check";
import { playGame, Random } from "../../../src";
import { KozelGame } from "../../../src/kozel/KozelGame";
import { GameRecord } from "../../../src/kozel/rules/GameRecord";
import { CardCodec } from "../../../src/kozel/rules/CardCodec";
import { reconstructState } from "../../../src/kozel/rules/InformationState";
import { parseCards, createDeck } from "../../support/cards";
import { createIndistinguishableGames } from "../../support/indistinguishableGames";
import { createOpponent } from "../../tools/opponents";

import { scaleRunCount } from "../../support/runCount";

const DEAL = GameRecord.deal(createDeck("6♣ 6♦ 9♥ K♥ 8♣ 7♠", "9♣ J♣ 7♥ 10♥ Q♥ A♣", "A♠", "K♦ Q♦ 8♦ 9♦"));
const replayMoves = (moves) =>
  moves
    .split(" ")
    .reduce((record, word) => record.withMove(/take|done/.test(word) ? word : parseCards(word)[0]), DEAL);
const playRandomGame = (seed) =>
  playGame(createOpponent("random", new Random(seed)), createOpponent("33% random", new Random(seed)), seed);

test("a view lists the visible cards, and counts the hidden ones", () => {
  const view = replayMoves("6♣ 9♣ 6♦ take 8♣ 9♣ done 6♦ Q♦ Q♥").getView(0);
  const { hand, legal, discards, opponentKnown, tricks } = view;
  expect([hand, legal, discards, opponentKnown].map((list) => list.join(" "))).toEqual([
    "8♦ 9♥ K♦ K♥ 7♠",
    "K♥ 7♠",
    "8♣ 9♣",
    "6♣",
  ]);
  expect(tricks.map(({ lead, beat }) => `${lead}/${beat}`)).toEqual(["6♦/Q♦", "Q♥/undefined"]);
  expect(view).toMatchObject({ round: 3, leading: false, bankSize: 21, opponentSize: 5 });
  expect(view.history[1]).toEqual({ kind: "hidden draw", seat: 1, count: 6 });
});

test("withMove leaves the record unchanged, and getPreviousRecords returns every prefix", () => {
  const record = replayMoves("6♣ 9♣ done");
  expect(record.getPreviousRecords().map(({ moves }) => moves.join())).toEqual(["", "6♣", "6♣,9♣"]);
  expect(record.getPreviousRecords()[2].getView()).toEqual(replayMoves("6♣ 9♣").getView());
  expect([DEAL.round, record.round]).toEqual([1, 2]);
});

test("a view is the same wherever the unseen cards really are", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(25), (seed, moves) => {
      const [game, otherGame] = createIndistinguishableGames(seed, moves);
      expect(otherGame.record.deck).not.toEqual(game.record.deck);
      expect(JSON.stringify(otherGame.getView())).toBe(JSON.stringify(game.getView()));
    }),
    { numRuns: scaleRunCount(0.2) },
  );
});

test("the state reconstructed from a view has only legal moves, and reaches the table in the view", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(), (seed, index) => {
      const records = playRandomGame(seed).getPreviousRecords();
      const view = records[index % records.length].getView();
      const { position, history } = reconstructState(view);
      const codec = CardCodec.forTrump(view.trumpCard);
      const opponentHand = position.hands[1 - view.seat];
      expect(history.every((entry) => entry.position.generateMoves().has(entry.move))).toBe(true);
      expect([position.currentSeat, position.bankSize, opponentHand.size]).toEqual([
        view.seat,
        view.bankSize,
        view.opponentSize,
      ]);
      expect(codec.decodeCards(position.hands[view.seat])).toEqual(view.hand);
      expect(
        codec.decodeCards(
          position.isPerfectInformation() ? opponentHand : opponentHand.intersection(position.revealedCards),
        ),
      ).toEqual(view.opponentKnown);
    }),
    { numRuns: scaleRunCount(0.3) },
  );
});

test("a record cannot be mutated", () => {
  const record = replayMoves("6♣ 9♣ done");
  const before = JSON.stringify([record, record.getView()]);
  expect(() => record.moves.reverse()).toThrow(TypeError);
  expect(() => record.deck.reverse()).toThrow(TypeError);
  expect(() => (record.moves = [])).toThrow(TypeError);
  expect(Object.keys(record)).toEqual(["deck", "moves"]);
  expect(JSON.stringify([record, record.getView()])).toBe(before);
});

test("the card sets of a view partition the deck", () => {
  for (const record of playRandomGame(1).getPreviousRecords()) {
    const { hand, table, discards, opponentKnown, unseen, trumpCard, bankSize } = record.getView();
    const cards = [
      ...hand,
      ...table,
      ...discards,
      ...opponentKnown,
      ...unseen,
      ...(bankSize > 0 ? [trumpCard] : []),
    ];
    expect([cards.length, new Set(cards).size]).toEqual([36, 36]);
  }
});

test("withSeatsSwapped gives each seat the other's view", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const record = playRandomGame(seed).getPreviousRecords()[20];
      const [view, swappedView] = [record.getView(1), record.withSeatsSwapped().getView(0)];
      expect({ ...swappedView, seat: 1, history: [] }).toEqual({ ...view, history: [] });
    }),
    { numRuns: scaleRunCount(0.2) },
  );
});

test.each([
  [(record) => record.withMove("6C"), "move must be a Card"],
  [(record) => record.withMove(undefined), "move must be a Card"],
  [(record) => record.findIllegalMoveReason("6C"), "move must be a Card"],
  [(record) => record.withMove(record.getView(1).hand[0]), "is not legal (not held)"],
  [(record) => record.withMove("done"), "is not legal (must lead)"],
  [(record) => record.withMoves("done"), "moves must be an array"],
  [(record) => record.getView(2), "seat must be 0 or 1"],
])("a bad argument is refused: %#", (call, cause) => {
  expect(() => call(new KozelGame({ seed: 313 }).record)).toThrow(cause);
});

test.each([
  [undefined, "lowest trump"],
  [1, "chosen"],
])("withSeatsSwapped keeps the reason for the first lead, with firstLeader=%p", (firstLeader, reason) => {
  const { history } = GameRecord.deal(DEAL.deck, firstLeader).withSeatsSwapped().getView();
  expect(history.find(({ kind }) => kind === "first").reason).toBe(reason);
});
