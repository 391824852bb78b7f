import { Random } from "../../../src";
import { ComputerPlayer } from "../../../src/concentration/computers/ComputerPlayer";
import { TwoPlayerPolicy } from "../../../src/concentration/computers/TwoPlayerPolicy";

const toCoordinate = (col) => ({ row: 0, col });

/** Creates a player on a one-row board that has observed `values` from column 0. */
function createPlayer(level, cardCount, values, isPolicyApplicable = false, seed = 1) {
  const computer = new ComputerPlayer(level, 1, cardCount, isPolicyApplicable, new Random(seed));
  [...values].forEach((value, col) => computer.observeCard(toCoordinate(col), value));
  return computer;
}

test.each(["simple", "expert"])("%s takes a pair that it remembers", (level) => {
  const computer = createPlayer(level, 20, "abcb");
  expect(computer.chooseCell()).toEqual(toCoordinate(1));
  computer.observeCard(toCoordinate(1), "b");
  expect(computer.chooseCell(toCoordinate(1))).toEqual(toCoordinate(3));
});

test("only the expert remembers a card after more than four others", () => {
  const recallsFirstCard = (level) =>
    [1, 2, 3, 4, 5].every(
      (seed) => createPlayer(level, 40, "abcdefa", false, seed).chooseCell(toCoordinate(6)).col === 0,
    );
  expect([recallsFirstCard("simple"), recallsFirstCard("expert")]).toEqual([false, true]);
});

test("a turn with no pair known opens with a new card", () => {
  for (let seed = 0; seed < 20; seed++)
    expect(createPlayer("expert", 8, "abcd", true, seed).chooseCell().col).toBeGreaterThan(3);
});

test("the expert flips a known card exactly when TwoPlayerPolicy applies and says so", () => {
  const policy = new TwoPlayerPolicy(9);
  for (let knownCount = 0; knownCount < 8; knownCount++) {
    const picksKnown = (isPolicyApplicable) =>
      createPlayer("expert", 18, "abcdefghi".slice(0, knownCount + 1), isPolicyApplicable).chooseCell(
        toCoordinate(knownCount),
      ).col < knownCount;
    expect([picksKnown(true), picksKnown(false)]).toEqual([policy.shouldFlipKnownCard(9, knownCount), false]);
  }
});

test("a card is unlinked when its match is removed with a third copy", () => {
  const computer = createPlayer("expert", 8, "aaa");
  computer.observeMatch([toCoordinate(1), toCoordinate(2)]);
  expect(computer.chooseCell().col).toBeGreaterThan(2);
});

test.each([
  ["abca", true],
  ["abcda", false],
])("after %s, simple remembers the first card: %p", (values, expected) => {
  const picks = [1, 2, 3, 4, 5].map((seed) =>
    createPlayer("simple", 40, values, false, seed).chooseCell(toCoordinate(values.length - 1)),
  );
  expect(picks.every(({ col }) => col === 0)).toBe(expected);
});
