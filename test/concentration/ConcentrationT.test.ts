import fc from "fast-check";
import { ArrayT, ConcentrationT, Refusal } from "../../src";
import { TwoPlayerPolicy } from "../../src/concentration/computers/TwoPlayerPolicy";
import { ScriptedConsole } from "../support/ScriptedConsole";

const EXAMPLE = [7, 4, 4, 2, 2, 7];
const PERFECT = "0,0 2,1 0,1 1,0 1,1 2,0";

function playGame(picks, { deck = EXAMPLE as unknown[], players = 2, ...options } = {}) {
  const console = new ScriptedConsole(...picks.split(" "));
  const game = new ConcentrationT(deck.length / 2, 2, players, new ArrayT(deck), {
    keepOrder: true,
    console,
    ...options,
  });
  const exitReason = game.Play();
  game.Report();
  const boards = console.output.match(/^ {4}0 .*(\n.+)+/gm);
  return {
    game,
    console,
    exitReason,
    boards,
    output: console.output,
    refusals: console.findLines("Sorry, "),
  };
}

describe("a turn", () => {
  test("a match scores and keeps the turn", () => {
    const { exitReason, output } = playGame(PERFECT);
    expect(exitReason).toBe("finished");
    expect(output).not.toContain("Player 2's turn.");
    expect(output).toMatch(/Player 1: 3 points\nPlayer 2: 0 points\nPlayer 1 wins\n$/);
  });

  test("a miss passes the turn", () => {
    expect(playGame(`0,0 0,1 ${PERFECT}`).output).toMatch(/Player 2's turn\.[^]*Player 2 wins\n$/);
  });

  test("GetScores returns a copy of each player's points", () => {
    const { game } = playGame("0,0 2,1 0,1 1,1 0,1 1,0 1,1 2,0", { players: ["Ann", "Bob"] });
    game.GetScores()[0].points = 9;
    expect(game.GetScores()).toEqual([
      { name: "Ann", points: 1 },
      { name: "Bob", points: 2 },
    ]);
  });

  test("equal scores are a tie", () => {
    const picks = "0,0 0,1 1,0 1,1 2,0 3,0 2,0 2,1 3,0 3,1";
    expect(playGame(picks, { deck: [1, 1, 2, 2, 3, 3, 4, 4] }).output).toMatch(
      /tie between Player 1 and Player 2\n$/,
    );
  });

  test("any two equal cards match when a value repeats", () => {
    expect(playGame("0,0 1,1 0,1 1,0", { deck: [5, 5, 5, 5] }).exitReason).toBe("finished");
  });

  test("quitting reports the scores and no winner", () => {
    const { exitReason, output } = playGame("0,0 2,1 quit");
    expect(exitReason).toBe("quit");
    expect(output).toMatch(/Player 1: 1 point\nPlayer 2: 0 points\nThe game stopped with 2 pairs left\.\n$/);
  });

  test("refused picks change nothing", () => {
    const withoutRefusals = playGame("0,0 2,1 0,1 1,1");
    const withRefusals = playGame("9,9 0,0 what 0,0 2,1 2,1 0,1 -1,0 1,1");
    expect(withRefusals.refusals).toHaveLength(5);
    expect(withRefusals.boards).toEqual(withoutRefusals.boards);
    expect(withRefusals.console.findLines("Player")).toEqual(withoutRefusals.console.findLines("Player"));
  });
});

describe("common implementation errors", () => {
  test("picking the same card twice neither scores nor uses up the turn", () => {
    const { refusals, output } = playGame("0,0 0,0 2,1");
    expect(refusals).toEqual(["Sorry, the card at 0,0 is already face up."]);
    expect(output).toContain("Player 1: 1 point\n");
    expect(output).not.toContain("Player 2's turn.");
  });

  test("the second card of a miss is shown", () => {
    expect(playGame("0,1 1,1").boards[2]).toBe("    0    1\n 0  x    4\n 1  x    2\n 2  x    x");
  });

  test("a miss leaves matched pairs face up", () => {
    expect(playGame("0,0 2,1 0,1 1,1").boards.at(-1)).toBe("    0    1\n 0  7    x\n 1  x    x\n 2  x    7");
  });

  test("a 5 by 5 board is refused", () => {
    expect(() => new ConcentrationT(5, 5, 2, new ArrayT(Array(25).fill(1)))).toThrow("odd number of cards");
  });

  test("no pick is read after the game is won", () => {
    const { game, console } = playGame(`${PERFECT} 0,0`);
    expect(game.Play()).toBe("finished");
    expect(console.findLines("Enter a card")).toHaveLength(6);
  });
});

describe("any type of card", () => {
  class Point {
    constructor(readonly x) {}
    equals(other) {
      return this.x === other.x;
    }
    toString() {
      return "same";
    }
  }

  test("a class is compared by its equals, and not by its text", () => {
    const { console, exitReason } = playGame("0,0 0,1 0,0 1,0 0,1 1,1", {
      deck: [1, 2, 1, 2].map((x) => new Point(x)),
    });
    expect(console.findLines("The cards do not match")).toHaveLength(1);
    expect(exitReason).toBe("finished");
  });

  test.each([0, false, null, undefined, 0n])("%p is a card like any other", (value) => {
    const { boards, exitReason } = playGame("0,0 1,0 0,1 1,1", { deck: [value, 1, value, 1] });
    expect(boards[1]).toContain(` 0  ${value} `);
    expect(exitReason).toBe("finished");
  });

  test("words match only if spelled alike", () => {
    expect(playGame("0,0 0,1", { deck: ["goat", "Goat", "goat", "Goat"] }).output).toContain("do not match");
  });
});

describe("construction", () => {
  test.each([
    [2, 2, 2, [1, 1], "needs 4 cards, but the deck has 2"],
    [2, 2, 2, [1, 1, 1, 2], "occurs 3 times"],
    [0, 2, 2, [], "rows must be a whole number from 1 to 100"],
    [2, 101, 2, [], "cols must be a whole number from 1 to 100"],
    [1, 2, 0, [1, 1], "players must be"],
    [1, 2, 1e9, [1, 1], "players must be"],
    [1, 2, 2, ["x", "x"], "would look face down"],
    [1, 2, 2, [NaN, NaN], "does not equal itself"],
    [1, 2, 2, [" ", " "], "is empty"],
    [1, 2, 2, Array(2).fill("a".repeat(101)), "limit of 100 characters"],
  ])("refuses %i by %i for %i players with %j", (rows, cols, players, deck, cause) => {
    expect(() => new ConcentrationT<unknown>(rows, cols, players, new ArrayT<unknown>(deck))).toThrow(cause);
  });

  test("a deck is accepted exactly when each value occurs an even number of times", async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(2), { minLength: 1, maxLength: 8 }), (deck) => {
        const createGame = () => new ConcentrationT(1, deck.length, 2, new ArrayT(deck));
        if (deck.every((value) => deck.filter((other) => other === value).length % 2 === 0)) createGame();
        else expect(createGame).toThrow(Refusal);
      }),
    );
  });

  test("a copy of the deck is shuffled, by the seed", () => {
    const deck = new ArrayT(EXAMPLE);
    new ConcentrationT(3, 2, 2, deck, { seed: 1 });
    expect([...deck]).toEqual(EXAMPLE);
    const getFirstBoard = (seed) => playGame("0,0", { keepOrder: false, seed }).boards[1];
    expect(getFirstBoard(1)).toBe(getFirstBoard(1));
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9].map(getFirstBoard)).size).toBe(3);
  });

  test("the width has a getter and a setter", () => {
    const { game, console } = playGame("quit");
    expect(game.GetWidth()).toBe(5);
    game.SetWidth(3);
    game.Play();
    expect(game.GetWidth()).toBe(3);
    expect(console.output).toContain(" 0  x  x\n");
    expect(() => game.SetWidth(101)).toThrow(Refusal);
  });
});

describe("options", () => {
  test("hide waits for Enter after a miss, and then clears", () => {
    const console = new ScriptedConsole("0,0", "0,1", "1,1", "");
    console.clear = () => console.print("CLEARED");
    new ConcentrationT(3, 2, 2, new ArrayT(EXAMPLE), { keepOrder: true, hide: true, console }).Play();
    const [before, since] = console.output.split("CLEARED");
    expect(before).toMatch(/Sorry, "1,1" must wait.*\nPress Enter to turn them back: \n$/);
    expect(since).not.toMatch(/[47]/);
  });

  test("hide waits after a computer's match, and the introduction does not offer it again", () => {
    const console = new ScriptedConsole("", "");
    console.clear = () => {};
    new ConcentrationT(3, 2, 0, new ArrayT(Array(6).fill(1)), {
      hide: true,
      computers: ["expert"],
      console,
    }).Play();
    expect(console.output.match(/a point\.\n\nComputer goes again\.\nPress Enter to go on/g)).toHaveLength(2);
    expect([console.output, playGame("quit").output].map((text) => text.includes("--hide"))).toEqual([
      false,
      true,
    ]);
  });

  test("playing alone names no winner", () => {
    expect(playGame(PERFECT, { players: 1 }).output).not.toContain("wins");
  });

  test("playing alone reports the turns beside perfect memory", () => {
    expect(playGame(PERFECT, { players: 1 }).output).toContain("3 turns. Perfect memory averages 4.33");
    expect(playGame("0,0 1,1 0,1 1,0", { players: 1, deck: [5, 5, 5, 5] }).output).toMatch(/2 turns\.\n$/);
  });

  test("computers finish any game, and each point is announced as theirs", async () => {
    const levels = fc.array(fc.constantFrom("simple", "expert"), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.property(fc.array(fc.nat(9), { minLength: 1 }), levels, fc.nat(), (values, computers, seed) => {
        const deck = [...values, ...values];
        const { exitReason, output } = playGame("", { deck, players: 0, computers, seed, keepOrder: false });
        expect(exitReason).toBe("finished");
        expect(output.match(/^The cards match, Computer( \d)? gets a point/gm)).toHaveLength(values.length);
      }),
    );
  });
});

test.each([
  ["a person", 1, [0, 0, 1, 1, 2, 2, 3, 3], true],
  ["two people", 2, [0, 0, 1, 1, 2, 2, 3, 3], false],
  ["a person, with a value four times", 1, [0, 0, 0, 0, 2, 2, 3, 3], false],
])("against %s, whether the expert consults its two-player policy", (_, players, values, expected) => {
  const consultPolicy = jest.spyOn(TwoPlayerPolicy.prototype, "shouldFlipKnownCard");
  // Each person misses with the same two cards, so the expert soon flips a card that matches neither.
  const deck = [values[0], values[6], ...values.slice(1, 6), values[7]];
  for (let seed = 0; seed < 10; seed++)
    playGame("0,0 0,1 0,0 0,1".slice(0, 8 * players - 1), { deck, players, computers: ["expert"], seed });
  expect(consultPolicy.mock.calls.length > 0).toBe(expected);
  consultPolicy.mockRestore();
});

test("a finished game prints nothing when it is played again", () => {
  const { game, console, output } = playGame(PERFECT);
  expect([game.Play(), console.output]).toEqual(["finished", output]);
});
