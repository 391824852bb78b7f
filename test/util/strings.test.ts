import fc from "fast-check";
import { escapeControlCharacters, getDisplayWidth, quoteInput } from "../../src/util/strings";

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

test("quoteInput does not truncate 24 characters", () => {
  expect(quoteInput("a".repeat(24))).toBe(`"${"a".repeat(24)}"`);
});
