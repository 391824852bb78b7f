import fc from "fast-check";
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

test("with a match in memory for its first card, a computer always plays it", async () => {
  const picks = fc.array(fc.nat(11), { minLength: 1, maxLength: 20 });
  await fc.assert(
    fc.property(fc.constantFrom(["simple", 4], ["expert", 12]), picks, ([level, capacity], cols) => {
      // Each of three values is on four cards, as objects that are equal but not identical.
      const createValue = (col) => ({ id: col % 3, equals: ({ id }) => id === col % 3 });
      const computer = createPlayer(level, 12, []);
      for (const col of cols) computer.observeCard(toCoordinate(col), createValue(col));
      const [first, ...rememberedCols] = [...new Set(cols.toReversed())].slice(0, capacity);
      const matches = rememberedCols.filter((col) => col % 3 === first % 3);
      if (matches.length > 0) expect(matches).toContain(computer.chooseCell(toCoordinate(first)).col);
    }),
  );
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

test("a third copy is no match once the other two are removed", () => {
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
