import { preventBreaks, wrapProse, wrapText } from "../../src/util/wrapText";

test("prose is under 79 columns, however wide the terminal, and indents its continuation lines", () => {
  for (const columns of [undefined, 200])
    expect(
      wrapProse(Array(30).fill("10♥").join(" "), columns)
        .split("\n")
        .map(({ length }) => length),
    ).toEqual([75, 45]);
});

test.each([
  ["Your hand: 6♣ 7♣ 8♣ 9♣ 10♣ J♣", 23, "Your hand: 6♣ 7♣ 8♣ 9♣\n  10♣ J♣"],
  ["Commands:\n  take  pick up the table", 20, "Commands:\n  take  pick up the\n        table"],
  [`Other moves: ${preventBreaks("lead J♥ (60%)")}`, 24, "Other moves:\n  lead J♥ (60%)"],
  ["Press Enter to take: ", 21, "Press Enter to\n  take: "],
  ["\x1b[31m6♥\x1b[39m 7♣", 6, "\x1b[31m6♥\x1b[39m 7♣"],
  ["  ", 20, "  "],
  ["a b ".repeat(50), undefined, "a b ".repeat(50)],
])("wrapText(%j, %p) is %j", (text, columns, expected) => {
  expect(wrapText(text, columns)).toBe(expected);
});

test.each([0, "wide", NaN])("%p columns are refused", (columns) => {
  expect(() => wrapProse("text", columns)).toThrow("columns must be a positive number");
});
