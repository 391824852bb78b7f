import fc from "fast-check";
import { formatPath, GameTree } from "../../src/kozel/GameTree";
import { createRecord } from "../support/records";

const createTree = (...paths) => paths.reduce((tree, path) => tree.withPath(path), new GameTree());

test("a path has every move in ASCII, and then any resignation", () => {
  expect(formatPath(createRecord(313, "6c,ac,done,6h").withResignation())).toBe("6C,AC,done,6H,resign");
});

test("a move at the end of a line extends it, another move begins a line, and a known move adds nothing", () => {
  expect(createTree("", "6C", "6C,AC", "7S", "6C", "6C,AC,done").lines).toEqual(["6C,AC,done", "7S"]);
});

test("a position on several lines makes the most recent of them current", () => {
  expect(createTree("6C,AC,done", "6C,AC,resign", "7S", "6C").recency).toEqual([1, 2, 0]);
});

test("redo goes to the end of the current line, and from there to the line before", () => {
  const tree = createTree("6C,AC", "7S,9S", "QD,take");
  expect(["QD", "QD,take"].map((path) => tree.findRedoIndex(path))).toEqual([2, 1]);
  expect(createTree("6C").findRedoIndex("6C")).toBeUndefined();
});

test("a merge keeps its own line numbers, and takes the other tree's current line", () => {
  expect(createTree("6C,AC,done", "QD").merge(createTree("7S", "6C,AC"))).toEqual(
    new GameTree(["6C,AC,done", "QD", "7S"], [0, 2, 1]),
  );
});

test("a merge has every path of both trees, and repeating it changes nothing", async () => {
  const path = fc.array(fc.constantFrom("6C", "10C", "take"), { maxLength: 4 }).map((moves) => moves.join());
  await fc.assert(
    fc.property(fc.array(path), fc.array(path), (paths, otherPaths) => {
      const other = createTree(...otherPaths);
      const merged = createTree(...paths).merge(other);
      const allPaths = [...new Set([...paths, ...otherPaths])].filter(Boolean);
      const leaves = allPaths.filter((each) => !allPaths.some((longer) => longer.startsWith(`${each},`)));
      expect([merged.lines.toSorted(), merged.merge(other)]).toEqual([leaves.sort(), merged]);
    }),
  );
});

test.each([
  [["6C,AC", "7S"], 0, true],
  [["6C,AC", "7S"], 1, false],
  [["6C,AC", "6C,take"], 0, false],
  [["6C,AC", "6C,take"], 1, true],
  [["6C,AC", "resign"], 0, false],
])(
  "in %j with first leader %i, the user has played two moves in one position: %p",
  (paths, firstLeader, expected) => {
    expect(createTree(...paths).hasUserBranch(firstLeader)).toBe(expected);
  },
);
