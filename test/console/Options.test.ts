import fc from "fast-check";
import { Refusal } from "../../src";
import { Options } from "../../src/console/Options";

const TABLE = { rows: ["R", ""], deck: ["A,B", ""], level: ["low|high", ""], hide: ["", ""] } as const;
const parseOptions = (...args) => new Options(args, TABLE);

test("parses flags, numbers, lists and repeated choices", () => {
  const options = parseOptions(
    "--hide",
    "--rows=007",
    "--deck",
    "-1, b ,c",
    "--level",
    "HIGH",
    "--level=low",
  );
  expect(options.has("hide")).toBe(true);
  expect(options.getInteger("rows", 1, 100)).toBe(7);
  expect(options.getList("deck")).toEqual(["-1", "b", "c"]);
  expect(options.getChoices("level", ["low", "high"])).toEqual(["high", "low"]);
});

test.each([
  ["--colour", '"--colour" is not an option; use --rows, --deck, --level or --hide'],
  ["4", '"4" is not an option'],
  ["--constructor", "is not an option"],
  ["--rows", "--rows needs a value"],
  ["--rows --hide", "--rows needs a value"],
  ["--hide=yes", "--hide takes no value"],
])("refuses %s", (args, cause) => {
  expect(() => parseOptions(...args.split(" "))).toThrow(cause);
});

test.each(["0", "101", "-1", "2.5", "1e1", "0x10", "", "four"])(
  "refuses %j as a number from 1 to 100",
  (text) => {
    expect(() => parseOptions("--rows", text).getInteger("rows", 1, 100)).toThrow(
      "a whole number from 1 to 100",
    );
  },
);

test("any command line is parsed correctly or refused in one line", async () => {
  const argument = fc.oneof(
    fc.constantFrom("--rows", "--deck", "--level", "--hide", "--", "-", "low"),
    fc.nat(150).map(String),
    fc.string({ unit: "binary" }),
  );
  await fc.assert(
    fc.property(fc.array(argument, { maxLength: 4 }), (args) => {
      let rows;
      try {
        const options = parseOptions(...args);
        options.getChoices("level", ["low", "high"]);
        rows = options.getInteger("rows", 1, 100);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        expect(error.message).toMatch(/^\P{Cc}+$/u);
        return;
      }
      expect(rows).toBe(args.includes("--rows") ? Number(args[args.lastIndexOf("--rows") + 1]) : undefined);
    }),
  );
});

test.each([
  [["--deck", "a", "b", "c"]],
  [["--deck=a", "b,c", "--hide"]],
  [["--deck", "a,", "b,", "c,"]],
  [["--deck", "a", ",", "b", ",c"]],
  [["--deck", "a,b,c,"]],
  [["--deck", "a;b;c"]],
  [["--deck", "a", "--rows", "2", "--deck", "b，c"]],
])("%j is the list a,b,c", (args) => {
  expect(parseOptions(...args).getList("deck")).toEqual(["a", "b", "c"]);
});

test("a split list may contain negative numbers, and only a list absorbs arguments", () => {
  expect(parseOptions("--deck", "-1", "-12", "3", "--hide").getList("deck")).toEqual(["-1", "-12", "3"]);
  expect(() => parseOptions("--deck", "a", "--rows", "2", "3")).toThrow('"3" is not an option');
});

test("a semicolon is part of a free-text item if the list has commas", () => {
  expect(parseOptions("--deck", ";-),;-)").getList("deck", true)).toEqual([";-)", ";-)"]);
});

test("a trailing comma is dropped, but an empty value is one empty item", () => {
  expect(["a,", ""].map((value) => parseOptions(`--deck=${value}`).getList("deck"))).toEqual([["a"], [""]]);
});
