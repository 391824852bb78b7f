import { Timeline } from "../../../src/kozel/rules/Timeline";

// A timeline does not look inside its records, so strings stand for them.
const START = new Timeline("a").advanceTo("abc");

test("redo returns to before a sequence of undos, even after a move, and works once", () => {
  const timeline = START.undoTo("ab").undoTo("a").advanceTo("ax").redo();
  expect(timeline.record).toBe("abc");
  expect(() => timeline.redo()).toThrow("nothing to redo");
});

test("a move or a redo ends a sequence of undos", () => {
  expect(START.undoTo("a").advanceTo("ax").undoTo("a").redo().record).toBe("ax");
  expect(START.undoTo("a").redo().undoTo("ab").redo().record).toBe("abc");
});

test("withRecord does not end a sequence of undos", () => {
  expect(START.undoTo("ab").withRecord("ab").undoTo("a").redo().record).toBe("abc");
});
