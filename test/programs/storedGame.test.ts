// Any change to the expert's inputs, weights or search, or to the coach, shows here.
// When the change is meant, regenerate the game with:  npm test -- storedGame -u

import { playOverPipes } from "../support/programs";

test("a whole game against the expert, with a hint at each move and a review", async () => {
  const { output } = await playOverPipes("kozel --seed 4 --level expert --review", "hint\n");
  expect(output).toMatchSnapshot();
});
