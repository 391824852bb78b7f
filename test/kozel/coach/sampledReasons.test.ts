import { findSampledReasons, measurePlayout } from "../../../src/kozel/coach/sampledReasons";
import { applyMoves, createPosition } from "../../support/cards";

const createStart = () => createPosition("6♣ 6♦ 7♥ 8♥ 9♥ 6♠", "7♣ 10♥ J♥ Q♥ K♥ 7♠", "K♦ A♠");

test.each([
  ["", "6♣", ["they take"]],
  ["", "6♣ 7♣", []],
  ["", "6♦ 7♠", ["they spend a trump"]],
  ["", "6♦ 7♠ 6♣", ["they take", "you shed several"]],
  ["", "6♠ 7♠", ["they spend a trump", "you spend a trump"]],
  ["", "6♣ 7♣ 6♦ 7♠", ["they spend a trump", "you shed several", "they shed several"]],
  ["6♦", "7♠", ["you spend a trump"]],
  ["6♦", "7♠ 6♣", ["you take"]],
])("after %j, a round that ends with %s counts as %j", (prefix, moves, expected) => {
  const measurements = measurePlayout([
    applyMoves(createStart(), prefix),
    applyMoves(createStart(), `${prefix} ${moves}`),
  ]);
  expect(Object.keys(measurements).filter((name) => measurements[name])).toEqual(expected);
});

test("the end of the bank gives the hands' counts, the holder of the face-up trump and the leader", () => {
  const [roundEnd, bankEnd] = ["6♣ 7♣", "6♣ 7♣ end"].map((moves) => applyMoves(createStart(), moves));
  expect(measurePlayout([createStart(), roundEnd, bankEnd])).toMatchObject({
    "you draw the trump": false,
    "you lead the endgame": false,
    "your trumps": 1,
    "their trumps": 2,
    "your weak cards": 4,
    "your cards": 6,
  });
});

test("only a significant difference in favour of the first move is a reason", () => {
  const createSamples = (getSample) => Array.from({ length: 100 }, (_, index) => getSample(index));
  const samples = createSamples((index) => ({
    "they take": index < 25,
    "you take": index < 50,
    "your trumps": 2,
    "your cards": index % 2 ? 1 : 10,
  }));
  const rivalSamples = createSamples(() => ({
    "they take": false,
    "you take": false,
    "your trumps": 1,
    "your cards": 6,
  }));
  expect(findSampledReasons(samples, rivalSamples)).toEqual([
    { kind: "averaged", quantity: "your trumps", mean: 2, rivalMean: 1 },
    { kind: "counted", outcome: "they take", share: 0.25, rivalShare: 0 },
  ]);
});
