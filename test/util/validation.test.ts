import * as api from "../../src";

const { ArrayT, Card, ConcentrationT, KozelGame, Random, Refusal, simplePlayer } = api;
const createConcentration = (players, options = {}) =>
  new ConcentrationT(1, 2, players, new ArrayT([1, 1]), options);

test.each([NaN, 1.9, -1, 2 ** 32, "7", null])("the seed %p is refused everywhere", (seed) => {
  for (const call of [
    () => new Random(seed),
    () => new KozelGame({ seed }),
    () => new KozelGame({ seed, deck: Card.createDeck() }),
    () => createConcentration(2, { seed, keepOrder: true }),
    () => api.expertPlayer(seed),
    () => api.hint(new KozelGame(), seed),
    () => api.review(new KozelGame(), seed),
    () => api.playKozel(new KozelGame(), seed),
    () => api.playMatch(simplePlayer, simplePlayer, 2, seed),
  ])
    expect(call).toThrow(/seed must be/);
});

test.each([
  ['first must be you or computer, not "user"', () => new KozelGame({ first: "user" })],
  ['computer must be of type function, not "expert"', () => new KozelGame({ computer: "expert" })],
  ["a key of options must be seed, deck", () => new KozelGame({ level: "expert" })],
  ["options must be an object, not 7", () => new KozelGame(7)],
  ["deck[0] must be a Card", () => new KozelGame({ deck: Card.createDeck().map(String) })],
  ["card must be a Card", () => new KozelGame().playCard("6c")],
  ["seat must be 0 or 1", () => new KozelGame().getHand(2)],
  ["rank must be 6, 7", () => new Card("5", "♣")],
  ["suit must be", () => new Card("6", "C")],
  ["must be a string, not 6", () => api.parseCard(6)],
  ["limit must be a whole number", () => new Random(1).nextInt(NaN)],
  ["limit must be a whole number", () => new Random(1).nextInt(0)],
  ["games must be even", () => api.playMatch(simplePlayer, simplePlayer, 3, 1)],
  ["second must be a function", () => api.playMatch(simplePlayer, "expert", 2, 1)],
  ["deck must be an ArrayT", () => new ConcentrationT(1, 2, 2, [1, 1])],
  ["a number or an array of names", () => createConcentration("Ann")],
  [
    "an element of computers must be simple or expert",
    () => createConcentration(1, { computers: ["genius"] }),
  ],
  ["record must be a GameRecord", () => new KozelGame({ record: {} })],
  ["without deck and first", () => new KozelGame({ record: new KozelGame().record, first: "you" })],
  ["game must be a KozelGame or a GameRecord", () => api.review({}, 1)],
  ["random must be a Random, not 7", () => new api.Bag([], 7)],
  ["hide must be of type boolean", () => createConcentration(2, { hide: "no" })],
  ["an object with print and ask", () => createConcentration(2, { console: {} })],
])("%s", (cause, call) => {
  expect(call).toThrow(Refusal);
  expect(call).toThrow(cause);
});
