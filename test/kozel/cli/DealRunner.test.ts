import { createTempDirectory } from "../../support/programs";
import { runKozel } from "../../support/stores";

test("--review is printed once for a finish, however often redo returns to it", () => {
  const output = runKozel(createTempDirectory(), "--seed 313 --review", ["6c", "resign", "undo", "redo"]);
  expect([output.match(/^Review: /gm).length, output.match(/^Computer wins/gm).length]).toEqual([1, 2]);
});

test.each([true, false])(
  "with isInteractive=%p, --review names commands exactly if a prompt follows",
  (isInteractive) => {
    const output = runKozel(createTempDirectory(), "--seed 313 --review", ["qd", "resign"], isInteractive);
    expect([
      /^1\. round 1: /m.test(output),
      output.includes("retry 1"),
      output.includes("or quit: "),
    ]).toEqual([true, isInteractive, isInteractive]);
  },
);
