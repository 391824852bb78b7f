import { casualPlayer, KozelGame, playGame, playMatch, simplePlayer } from "../../src";

const alwaysTakes = ({ leading, legal }) => (leading ? (legal[0] ?? "done") : "take");

test("a strategy scores 50% against itself, as each deal is played from both seats", () => {
  expect(playMatch(simplePlayer, simplePlayer, 20, 1)).toMatchObject({ games: 20, share: 0.5, margin: 0.15 });
});

test("the score is the first strategy's", () => {
  const share = playMatch(simplePlayer, alwaysTakes, 40, 1).share;
  expect(share).toBeGreaterThan(0.9);
  expect(playMatch(alwaysTakes, simplePlayer, 40, 1).share).toBeCloseTo(1 - share);
});

test("nothing that a strategy does to its view changes this game or the next", () => {
  const mutateDeep = (value) => {
    if (typeof value !== "object") return;
    for (const key of Object.keys(value)) {
      mutateDeep(value[key]);
      Reflect.set(value, key, "mutated");
    }
  };
  const mutatingStrategy = (view) => {
    const move = simplePlayer(view);
    mutateDeep(view);
    return move;
  };
  const serializeGame = (strategy) => JSON.stringify(playGame(strategy, strategy, 5).getView());
  const expected = serializeGame(simplePlayer);
  expect([serializeGame(mutatingStrategy), serializeGame(simplePlayer)]).toEqual([expected, expected]);
});

test.each([
  [() => "take", "illegal move take (cannot take)"],
  [() => 8, "illegal move 8 (a move is a Card"],
  [(view) => view.trumpCard, "(not held)"],
])("an illegal move is named", (strategy, cause) => {
  expect(() => playGame(strategy, strategy, 1)).toThrow(cause);
  expect(() => playGame(strategy, strategy, 1)).toThrow("at move 1 of seed 1,");
});

test.each([
  ["first", [() => "take", simplePlayer]],
  ["second", [simplePlayer, () => "take"]],
])(
  "an error in a match names the %s strategy, and a seed and move that reproduce it",
  (name, [first, second]) => {
    const delayed = (strategy) => (view) => (view.bankSize > 0 ? simplePlayer : strategy)(view);
    const pattern = new RegExp(
      `the ${name} strategy failed at move (\\d+) of seed (\\d+), in seat (\\d): .*take`,
    );
    let message;
    try {
      playMatch(delayed(first), delayed(second), 1000, 2);
    } catch (error) {
      message = error.message;
    }
    const [, moveNumber, seed, seat] = pattern.exec(message);
    const strategies = [delayed(() => "take"), simplePlayer];
    expect(() => playGame(strategies[seat], strategies[1 - seat], Number(seed))).toThrow(
      `move ${moveNumber} of`,
    );
  },
);

test("an error that a strategy throws is kept as the cause", () => {
  const cause = new TypeError("bug");
  const throwError = () => {
    throw cause;
  };
  expect(() => playGame(simplePlayer, throwError, 1)).toThrow(
    expect.objectContaining({ cause, message: expect.stringMatching(/seat 1: bug$/) }),
  );
});

test("each result replays its game with the first strategy in the user's seat", () => {
  const { results, share } = playMatch(casualPlayer(), simplePlayer, 20, 1);
  expect(results.map(({ seat }) => seat).join("")).toBe("01".repeat(10));
  expect(results.filter(({ won }) => won)).toHaveLength(20 * share);
  for (const { won, record } of results) {
    expect(record.winner).toBe(won ? 0 : 1);
    const game = new KozelGame({ record });
    game.undo();
    const previous = record.getPreviousRecords().findLast(({ currentSeat }) => currentSeat === 1);
    expect(simplePlayer(previous.getView())).toBe(record.moves[previous.moves.length]);
    expect(game.winner).toBeUndefined();
  }
});

test("the margin is 1.96 standard errors of the mean score of a deal", () => {
  const { results, share, margin } = playMatch(
    ({ legal, leading }) => legal.at(-1) ?? (leading ? "done" : "take"),
    simplePlayer,
    400,
    5,
  );
  const scores = Array.from(
    { length: 200 },
    (_, deal) => (results[2 * deal].won + results[2 * deal + 1].won) / 2,
  );
  const variance = scores.reduce((sum, score) => sum + (score - share) ** 2, 0) / 199;
  expect(margin).toBeCloseTo(1.96 * Math.sqrt(variance / 200), 10);
});

test.each([0, -2, 3, 2.5, "2"])("a match of %p games is refused", (games) => {
  expect(() => playMatch(simplePlayer, simplePlayer, games, 1)).toThrow("games must be even, and 2 or more");
});
