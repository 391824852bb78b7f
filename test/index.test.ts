// The public API as a whole: its page covers it, and it refuses bad arguments.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import * as api from "../src";
import { createPuzzle } from "../src/kozel/coach/puzzle";
import { ROOT } from "./support/programs";

/** Returns the name of each export of the built package, and of each public member that the package declares. */
function listPublicNames(): string[] {
  const entryPath = join(ROOT, "dist", "index.d.ts");
  const program = ts.createProgram([entryPath], { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const isPublic = ({ declarations = [] }) =>
    declarations.some((node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private));
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entryPath)))
    .flatMap((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const members = (type.isUnion() ? type.types : [type]).flatMap((variant) => variant.getProperties());
      const staticMembers = symbol.flags & ts.SymbolFlags.Class ? [...symbol.exports.values()] : [];
      return [alias.name, ...[...members, ...staticMembers].filter(isPublic).map(({ name }) => name)];
    });
}

test("the API page names every export and each of its members", () => {
  const code = readFileSync(join(ROOT, "src", "API.md"), "utf8")
    .replace(/```[^]*?```/g, "")
    .match(/`[^`]+`/g)
    .join(" ");
  const words = new Set(code.match(/\w+/g));
  const names = [...new Set(listPublicNames())].filter((name) => /^[a-z]\w*$/i.test(name));
  expect(names).toEqual(
    expect.arrayContaining([
      ...Object.keys(api),
      "PushBack",
      "createDeck",
      "lostPoints",
      "IllegalCardReason",
    ]),
  );
  expect(names.filter((name) => !words.has(name))).toEqual([]);
});

const game = new api.KozelGame({ seed: 313 });
const card = game.trumpCard;

/** Each is called with values that suit no parameter. */
const CALLS = {
  ArrayT: (value) => new api.ArrayT(value),
  Assign: (value) => new api.ArrayT().Assign(value),
  Array2T: (value) => new api.Array2T(1, 1, value),
  Bag: (value) => new api.Bag(value),
  List: (value) => new api.List(value),
  sort: (value) => new api.List([1]).sort(value),
  CardT: (value) => new api.CardT(1, value),
  SetFaceUp: (value) => new api.CardT(1).SetFaceUp(value),
  AbilityTToString: api.AbilityTToString,
  StringToAbilityT: api.StringToAbilityT,
  runConcentration: api.runConcentration,
  nextInt: (value) => new api.Random(1).nextInt(value),
  sampleIndex: (value) => new api.Random(1).sampleIndex(value),
  describeEvent: api.describeEvent,
  formatResumeOptions: api.formatResumeOptions,
  parseCard: api.parseCard,
  simplePlayer: api.simplePlayer,
  casualPlayer: api.casualPlayer,
  expertPlayer: api.expertPlayer,
  createSortedDeck: api.KozelGameCard.createSortedDeck,
  playKozel: api.playKozel,
  playGame: (value) => api.playGame(api.simplePlayer, value, 1),
  playMatch: (value) => api.playMatch(value, api.simplePlayer, 2, 1),
  ...Object.fromEntries(
    ["advise", "assess", "hint", "review"].map((name) => [name, (value) => api[name](value, 1)]),
  ),
  ...Object.fromEntries(
    ["advise", "assess"].map((name) => [`${name}'s seed`, (value) => api[name](game, value)]),
  ),
  "advise's move": (value) => api.advise(game, 1, value),
  formatCardList: (value) => game.formatter.formatCardList(value, []),
};
const METHODS = [
  [card, "compareRank compareSuit equals beats"],
  [game, "play playCard undo redo getHand drawTable formatPrompt"],
  [game.record, "withMove withMoves findIllegalMoveReason getView getUserTurns"],
  [game.formatter, "formatCard formatSuit formatCards formatMove"],
];
for (const [object, names] of METHODS)
  for (const name of names.split(" ")) CALLS[name] = (value) => object[name](value);

test.each(Object.keys(CALLS))("%s refuses a bad argument, and names it", (name) => {
  for (const value of [-1.5, {}, null]) expect(() => CALLS[name](value)).toThrow(/^[\w.]+ must be .*, not /);
});

test.each([
  ["seed", () => api.advise(new api.KozelGame({ record: createPuzzle(1) }), -1)],
  ["seed", () => api.assess(game.record, -1)],
  ["seed", () => api.playKozel(game, -1)],
  ["seed", () => new api.KozelGame({ seed: -1, deck: api.Card.createDeck() })],
  ["seed", () => new api.Random(-1)],
  ["stream", () => new api.Random(1, 0.5)],
  ["random", () => new api.Bag([], 1)],
  ["first", () => new api.KozelGame({ first: "me" })],
  ["record", () => new api.KozelGame({ record: game.record, first: "you" })],
  ["record", () => new api.KozelGame({ record: game.record, deck: game.record.deck })],
  ["puzzleStart", () => new api.KozelGame({ puzzleStart: 1 })],
  ["deck[35]", () => new api.KozelGame({ deck: api.Card.createDeck().with(35, "AS") })],
  ["rank", () => new api.Card("5", "♣")],
  ["suit", () => new api.Card("6", "C")],
  ["trump", () => new api.KozelGameCard("6", "♣", "C")],
  ["second", () => api.playMatch(api.simplePlayer, 1, 2, 1)],
  ["games", () => api.playMatch(api.simplePlayer, api.simplePlayer, 3, 1)],
  ["deckType.values", () => api.runConcentration({ name: "a" })],
  ["deckType.read", () => api.runConcentration({ name: "a", values() {} })],
  ["weights", () => new api.Random(1).sampleIndex([0])],
  ["weights", () => new api.Random(1).sampleIndex([2, -1])],
  ["weights", () => new api.Random(1).sampleIndex([Infinity])],
])("a bad %s is refused by name, also where nothing would use it: %#", (name, call) => {
  expect(call).toThrow(new RegExp(`^${RegExp.escape(name)} must be `));
});
