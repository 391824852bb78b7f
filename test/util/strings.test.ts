import fc from "fast-check";
import {
  fitToColumns,
  getDisplayWidth,
  escapeControlCharacters,
  quoteInput,
  wrapTokens,
} from "../../src/util/strings";

test("escapeControlCharacters leaves no control character", async () => {
  expect(escapeControlCharacters("a\x1b[2J\u202eb")).toBe("a\\u001b[2J\\u202eb");
  await fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => !/\p{Cc}/u.test(escapeControlCharacters(text))),
  );
});

test("quoteInput truncates at a code point", () => {
  expect(quoteInput("🐐".repeat(30))).toBe(`"${"🐐".repeat(24)}..."`);
});

test.each([
  ["goat", 4],
  ["café", 4],
  ["cafe\u0301", 4],
  ["山羊", 4],
  ["🐐", 2],
  ["🫎", 2],
  ["👨‍👩‍👧", 2],
  ["🇺🇦", 2],
  ["❤️", 2],
  ["ไก่", 2],
])("%s is %i columns wide", (text, width) => {
  expect(getDisplayWidth(text)).toBe(width);
});

test("wrapTokens indents continuation lines", () => {
  const lines = wrapTokens(Array(30).fill("10♥")).split("\n");
  expect(lines.map((line) => line.length)).toEqual([75, 45]);
  expect(lines[1]).toMatch(/^ {2}10♥/);
});

test.each([
  ["Your hand: 6♣ 7♣\n  8♣ 9♣ 10♣ J♣", 23, "Your hand: 6♣ 7♣ 8♣ 9♣\n  10♣ J♣"],
  ["Commands:\n  take  pick up the table", 20, "Commands:\n  take  pick up the\n        table"],
  ["Bank: 24   Computer holds 6", 22, "Bank: 24\n  Computer holds 6"],
  ["Press Enter to take: ", 20, "Press Enter to\n  take: "],
  ["Your hand: 6♣\n  7♣", 100, "Your hand: 6♣\n  7♣"],
  ["a b ".repeat(50), undefined, "a b ".repeat(50)],
])("fitToColumns(%j, %p) is %j", (text, columns, expected) => {
  expect(fitToColumns(text, columns)).toBe(expected);
});
