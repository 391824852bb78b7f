import { Refusal } from "../../../src";
import { WriteQueue } from "../../../src/kozel/cli/WriteQueue";

test("a failed write is retried, does not block the next, and is reported once until all succeed", () => {
  const log = [];
  const queue = new WriteQueue((line) => log.push(line));
  let isLocked = true;
  const writeGame = () => {
    if (isLocked) throw new Refusal("locked");
    log.push("game");
  };
  queue.add("a", "game", writeGame);
  queue.add("b", "review", () => log.push("replaced"));
  queue.add("b", "review", () => log.push("review"));
  for (isLocked of [true, true, false, false]) queue.flush();
  isLocked = true;
  queue.add("a", "puzzle", writeGame);
  queue.flush();
  expect(log).toEqual([
    "This game cannot be saved: locked",
    "review",
    "game",
    "This puzzle cannot be saved: locked",
  ]);
});

test("an error that is not a Refusal propagates", () => {
  const queue = new WriteQueue(() => {});
  queue.add("a", "game", () => null.member);
  expect(() => queue.flush()).toThrow("member");
});
