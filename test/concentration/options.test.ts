import { OPTIONS, parseConfig } from "../../src/concentration/options";
import { Options } from "../../src/console/Options";

const DECK_TYPE = {
  values: (pairCount) => Array.from({ length: Math.min(pairCount, 3) }, (_, index) => pairCount + index),
  read: (text) => (/^\d+$/.test(text) ? Number(text) : undefined),
  expected: "a number",
};
const parseLine = (line) => parseConfig(DECK_TYPE, new Options(line.split(" ").filter(Boolean), OPTIONS));
const createDeckOption = (cardCount) => `--deck ${Array(cardCount).fill(1)}`;

test.each([
  ["", { rows: 4, cols: 4, players: 2, gameOptions: { computers: [], keepOrder: false, hide: false } }],
  ["--rows 2 --hide", { rows: 2, cols: 4, cards: [4, 4, 5, 5, 6, 6, 4, 4], gameOptions: { hide: true } }],
  ["--computer expert", { players: 1, gameOptions: { computers: ["expert"] } }],
  ["--computer expert --players 0", { players: 0 }],
  ["--players Ann,7", { players: ["Ann", "7"] }],
  ["--deck 1,2,1,2", { cards: [1, 2, 1, 2], gameOptions: { keepOrder: true } }],
])("%j gives %j", (line, expected) => {
  expect(parseLine(line)).toMatchObject(expected);
});

test.each([
  [12, "", [3, 4]],
  [14, "", [2, 7]],
  [12, "--rows 2", [2, 6]],
  [12, "--cols 2", [6, 2]],
  [12, "--rows 5 --cols 7", [5, 7]],
  [100, "--rows 1", [1, 100]],
  [144, "", [12, 12]],
])("%i cards with %j fill a board of %j", (cardCount, line, expected) => {
  const { rows, cols } = parseLine(`${createDeckOption(cardCount)} ${line}`);
  expect([rows, cols]).toEqual(expected);
});

test.each([
  [3, "", "3 is odd"],
  [12, "--rows 5", "fill no board with --rows 5;"],
  [12, "--cols 5", "fill no board with --cols 5;"],
  [102, "--rows 1", "fill no board with --rows 1;"],
  [202, "", "202 cards fill no board;"],
  [2, "--deck x", '"x" in --deck is not a number'],
  [2, "--deck с", "Cyrillic"],
  [2, "--players 0", "from 1 to"],
  [2, "--players Ann --players 2", "repeated with a number"],
])("%i cards with %j are refused", (cardCount, line, cause) => {
  expect(() => parseLine(`${createDeckOption(cardCount)} ${line}`)).toThrow(cause);
});
