import fc from "fast-check";
import {
  Card,
  COMPUTER,
  describeEvent,
  KozelGame,
  LEVELS,
  parseCard,
  Random,
  Refusal,
  USER,
} from "../../src";
import { simplePlayer } from "../../src/kozel/players/levels";
import { createDeck, playUserMove } from "../support/cards";
import { createOpponent } from "../tools/opponents";

import { scaleRunCount } from "../support/runCount";

const DECK = createDeck("6♣ 6♦ 9♥ K♥ 8♣ 7♠", "9♣ J♣ 7♥ 10♥ Q♥ A♣", "A♠", "K♦ Q♦");
const formatEvents = (events) => events.map(describeEvent).map((text) => text.trim());
const playCard = (game, card) => formatEvents(game.playCard(parseCard(card)));
const formatHand = (game) => `${game.getHand()}`;

describe("the deal", () => {
  test("the user draws six, then the computer, and the last card is the trump", () => {
    expect(new KozelGame({ deck: DECK }).drawTable().split("\n")).toEqual([
      "Trump: A♠ (spades)   Bank: 24   Computer holds 6 cards",
      "Table: empty",
      "Your hand: 6♣ 8♣ 6♦ 9♥ K♥ 7♠",
    ]);
  });

  test.each([
    ["7♠", "8♠", undefined, "you, for holding the lowest trump"],
    ["8♠", "7♠", undefined, "the computer, for holding the lowest trump"],
    ["A♦", "A♥", undefined, "you, as neither player holds a trump"],
    ["7♠", "8♠", "computer", "the computer, as you chose"],
  ])(
    "with %s against %s and first = %s, the lead goes to %s",
    (userCard, computerCard, first, expectedLeader) => {
      const game = new KozelGame({
        deck: createDeck(`6♣ 7♣ 8♣ 9♣ 10♣ ${userCard}`, `6♦ 7♦ 8♦ 9♦ 10♦ ${computerCard}`, "6♠"),
        first,
      });
      expect(formatEvents(game.initialEvents)[0]).toBe(`The first lead goes to ${expectedLeader}.`);
      expect(game.leader).toBe(expectedLeader.startsWith("you") ? USER : COMPUTER);
    },
  );

  test("a seed repeats it", () => {
    const [first, again, other] = [1, 1, 2].map((seed) => formatHand(new KozelGame({ seed })));
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test("a deck must have each card once", () => {
    expect(() => new KozelGame({ deck: DECK.slice(1) })).toThrow("has 35 cards");
    expect(() => new KozelGame({ deck: DECK.with(0, DECK[1]) })).toThrow("lacks 6C and repeats 6D");
  });
});

describe("the user's actions", () => {
  test("a lead is answered, and ending the round refills the hands and switches the roles", () => {
    const game = new KozelGame({ deck: DECK });
    expect(playCard(game, "6♣")).toEqual(["You lead 6♣", "Computer beats 6♣ with 9♣"]);
    expect(game.drawTable()).toContain("Table: 6♣/9♣\n");
    expect([...game.getLegalCards()].join(" ")).toBe("6♦ 9♥");
    expect(formatEvents(game.endRound())).toEqual([
      "You end the round",
      "You draw K♦",
      "Computer draws 1 card",
      "Round 2: the computer's lead",
      "Computer leads 7♥",
    ]);
  });

  test("the computer takes when it cannot beat", () => {
    const game = new KozelGame({ deck: DECK });
    playCard(game, "6♣");
    expect(playCard(game, "6♦").slice(1, 3)).toEqual(["Computer takes 6♣ 9♣ 6♦", "You draw K♦ Q♦"]);
  });

  test("the user may beat, or take although able to beat", () => {
    const createDefendingGame = () => new KozelGame({ deck: DECK, first: "computer" });
    expect(playCard(createDefendingGame(), "K♥").slice(0, 2)).toEqual([
      "You beat 7♥ with K♥",
      "Computer ends the round",
    ]);
    expect(formatEvents(createDefendingGame().endRound())[0]).toBe("You take 7♥");
  });

  test("sorting switches between suit order and rank order", () => {
    const game = new KozelGame({ deck: DECK });
    expect([game.sortHand(), formatHand(game)]).toEqual(["rank", "6♣ 6♦ 8♣ 9♥ K♥ 7♠"]);
    expect([game.sortHand(), formatHand(game)]).toEqual(["suit", "6♣ 8♣ 6♦ 9♥ K♥ 7♠"]);
  });

  test("each refusal names its cause", () => {
    const game = new KozelGame({ deck: DECK });
    expect(() => game.endRound()).toThrow("you must lead a card");
    playCard(game, "6♣");
    expect(() => playCard(game, "K♥")).toThrow("K♥ does not match the rank");
    game.endRound();
    expect(() => playCard(game, "K♦")).toThrow("K♦ does not beat 7♥, which needs a higher ♥ or a trump");
  });
});

test.each([
  ["throws", () => JSON.parse("")],
  ["plays an illegal card", (view) => view.trumpCard],
])("when the computer %s, the user's move is undone", (_, computer) => {
  const game = new KozelGame({ deck: DECK, computer });
  const before = game.getView();
  expect(() => playCard(game, "6♣")).toThrow();
  expect(game.getView()).toEqual(before);
});

describe("common implementation errors", () => {
  test("a card already played is not accepted again", () => {
    const game = new KozelGame({ deck: DECK });
    playCard(game, "6♣");
    expect(() => playCard(game, "6♣")).toThrow("6♣ is not in your hand");
  });

  test("no move is accepted after the game is won", () => {
    for (let seed = 0; seed < 10; seed++) {
      const game = new KozelGame({ seed });
      while (game.winner === undefined) playUserMove(game, simplePlayer);
      expect(() => game.endRound()).toThrow("the game is over");
      for (const card of Card.createDeck()) expect(() => game.playCard(card)).toThrow("the game is over");
    }
  });

  test("with one card each, the next card ends the game", () => {
    const results = [];
    for (let seed = 0; seed < 100; seed++) {
      const game = new KozelGame({ seed });
      while (game.winner === undefined) {
        const oneEach = game.bankSize === 0 && game.getHand().size === 1 && game.getHand(COMPUTER).size === 1;
        const canPlay = game.getLegalCards().size === 1;
        const events = playUserMove(game, simplePlayer);
        if (oneEach) results.push([canPlay, formatEvents(events).at(-1)]);
      }
    }
    expect(results.length).toBeGreaterThan(5);
    for (const [canPlay, last] of results)
      expect(last).toMatch(canPlay ? /^You win.*mmme-e-e-e/ : /^Computer wins.*mmme-e-e-e/);
  });
});

test("in random games all 36 cards are accounted for, a refused move changes nothing, and text fits", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed, 1);
      const player = createOpponent("random", random);
      const game = new KozelGame({ seed, computer: player });
      const played = new Set();
      const trackEvent = (event) => {
        if (event.kind === "lead" || event.kind === "beat") played.add(event.card);
        if (event.kind === "take") event.cards.forEach((card) => played.delete(card));
      };
      game.initialEvents.forEach(trackEvent);
      while (game.winner === undefined) {
        const table = game.drawTable();
        const legal = [...game.getLegalCards()];
        const illegal = Card.createDeck().filter((card) => !legal.some((other) => other.equals(card)));
        expect(() => game.playCard(illegal[random.nextInt(illegal.length)])).toThrow(Refusal);
        expect(game.drawTable()).toBe(table);

        const events = playUserMove(game, player);
        events.forEach(trackEvent);
        const locatedCards = [...game.getHand(), ...game.getHand(COMPUTER), ...played].map(String);
        expect([locatedCards.length, new Set(locatedCards).size]).toEqual([
          36 - game.bankSize,
          36 - game.bankSize,
        ]);
        expect([table, ...formatEvents(events)].join("\n")).not.toMatch(/.{80}| $/m);
      }
    }),
    { numRuns: scaleRunCount(1 / 8) },
  );
});

test("a game that is resumed, or undone and played again, ends as the uninterrupted game does", async () => {
  const level = fc.constantFrom("simple", "casual", "strong");
  await fc.assert(
    fc.property(fc.nat(), fc.nat(), level, (seed, stop, name) => {
      const createGame = (moves = []) => new KozelGame({ seed, moves, computer: LEVELS[name](seed) });
      const game = createGame();
      const user = createOpponent("33% random", new Random(seed));
      const turns = [];
      while (game.winner === undefined) {
        turns.push({ before: game.record.moves, round: game.getView().round, move: user(game.getView()) });
        game.play(turns.at(-1).move);
      }
      const end = game.getView();
      const playToEnd = (target, from) => (
        turns.slice(from).forEach(({ move }) => target.play(move)),
        target.getView()
      );
      const turnIndex = stop % turns.length;
      expect(playToEnd(createGame(turns[turnIndex].before.map(String)), turnIndex)).toEqual(end);
      for (const { move } of turns.slice(turnIndex).reverse()) expect(game.undo()).toBe(move);
      expect(playToEnd(game, turnIndex)).toEqual(end);
      game.undo(turns[turnIndex].round);
      expect(
        playToEnd(
          game,
          turns.findIndex(({ round }) => round === turns[turnIndex].round),
        ),
      ).toEqual(end);
    }),
    { numRuns: scaleRunCount(1 / 8) },
  );
});

describe("redo", () => {
  const createGame = () => new KozelGame({ seed: 313, moves: "6c ac done 6h qd qs take".split(" ") });

  test("goes to the end of the current line, and from there back and forth between the last two", () => {
    const game = createGame();
    const listedMoves = [game.record.moves.join()];
    game.undo(1);
    playCard(game, "7s");
    listedMoves.push(game.record.moves.join());
    game.undo();
    const reached = [undefined, undefined, undefined, 1].map(
      (line) => (game.redo(line), game.record.moves.join()),
    );
    expect(reached).toEqual([1, 0, 1, 0].map((index) => listedMoves[index]));
  });

  test("is refused at the end of the only line", () => {
    expect(() => createGame().redo()).toThrow("nothing to redo");
  });

  test("restores a finished game", () => {
    const game = createGame();
    while (game.winner === undefined) playUserMove(game, simplePlayer);
    const { winner } = game;
    game.undo(2);
    game.redo();
    expect(game.winner).toBe(winner);
  });
});

test("a resignation loses the game, is not a move, and is all that undo takes back", () => {
  const game = new KozelGame({ seed: 313, moves: ["6c", "ac"] });
  expect(game.resign().map(({ kind, seat }) => [kind, seat])).toEqual([
    ["resign", 0],
    ["win", 1],
  ]);
  const { record } = game;
  expect([game.winner, record.moves.join(), record.getPreviousRecords().length]).toEqual([1, "6♣,A♣", 2]);
  expect(record.withSeatsSwapped().winner).toBe(0);
  expect(() => game.resign()).toThrow("the game is over");
  expect([game.undo(), game.winner, game.record.moves.length]).toEqual(["resign", undefined, 2]);
  game.redo();
  expect([game.winner, `${game.undo(1)}`]).toEqual([1, "6♣"]);
});

test("undo of the computer's resignation goes to the user's last move, so that the user is to move", () => {
  const record = new KozelGame({ seed: 313, moves: ["6c", "ac"] }).record
    .withResignation()
    .withSeatsSwapped();
  const game = new KozelGame({ record });
  expect([`${game.undo()}`, game.record.currentSeat, game.record.moves.length]).toEqual(["A♣", USER, 1]);
});

test("changing a list that the game returns does not change the game", () => {
  const game = new KozelGame({ deck: DECK, moves: ["6c"] });
  const table = game.drawTable();
  expect(() => (game.tricks.get(0).beat = undefined)).toThrow();
  for (const list of [game.getHand(), game.getLegalCards(), game.tricks]) list.clear();
  expect(game.drawTable()).toBe(table);
});

test("an unknown first leader is refused", () => {
  expect(() => new KozelGame({ first: "me" })).toThrow("first must be you or computer");
});

test("a deck's error names the card that is repeated, wherever it is", () => {
  expect(() => new KozelGame({ deck: DECK.with(1, DECK[2]) })).toThrow("lacks 6D and repeats 9H");
});

test("playCard refuses a move that is not a card", () => {
  expect(() => new KozelGame({ deck: DECK, first: "computer" }).playCard("take")).toThrow(
    "card must be a Card",
  );
});

test("undo names the last round in which the user moved, and only a puzzle's table has the computer's hand", () => {
  const game = new KozelGame({ deck: DECK });
  expect(() => game.undo()).toThrow("no move to take back");
  playCard(game, "6♣");
  expect(() => game.undo(2)).toThrow("no move in round 2; the last was in round 1");
  expect(new KozelGame({ deck: DECK, puzzleStart: 0 }).drawTable().split("\n")).toHaveLength(4);
});
