import { CardT } from "../../src";

test("starts face down, and turns both ways", () => {
  const card = new CardT(7);
  expect(card.IsFaceUp()).toBe(false);
  card.SetFaceUp(true);
  expect(card.IsFaceUp()).toBe(true);
  card.SetFaceUp(false);
  expect(card.IsFaceUp()).toBe(false);
});

test.each([0, "", false, { any: "object" }])("holds %p", (value) => {
  const card = new CardT<unknown>("old", true);
  card.SetValue(value);
  expect(card.GetValue()).toBe(value);
  expect(card.IsFaceUp()).toBe(true);
});
