// A seed deals the same cards in every release. Never regenerate these.

import { runProgram } from "../support/programs";

const EVERY_PICK = [0, 1, 2, 3].flatMap((row) => [0, 1, 2, 3].map((col) => `${row},${col}\n`)).join("");

test.each([
  ["IntGame --seed 0", "7,1,3,7,6,8,5,5,6,2,4,3,1,2,8,4"],
  ["IntGame --seed 313", "5,6,7,8,4,1,6,2,7,1,2,3,5,3,8,4"],
  ["IntGame --seed 4294967295", "2,6,1,4,3,7,8,1,5,4,3,5,2,7,6,8"],
  ["StringGame --seed 0", "swan,goat,owl,swan,hare,frog,wolf,wolf,hare,fox,bear,owl,goat,fox,frog,bear"],
  ["StringGame --seed 313", "wolf,hare,swan,frog,bear,goat,hare,fox,swan,goat,fox,owl,wolf,owl,frog,bear"],
  [
    "StringGame --seed 4294967295",
    "fox,hare,goat,bear,owl,swan,frog,goat,wolf,bear,owl,wolf,fox,swan,hare,frog",
  ],
  [
    "AbilityGame --seed 0",
    "wise,strong,tough,wise,dense,foolish,clever,clever,dense,weak,sickly,tough,strong,weak,foolish,sickly",
  ],
  [
    "AbilityGame --seed 313",
    "clever,dense,wise,foolish,sickly,strong,dense,weak,wise,strong,weak,tough,clever,tough,foolish,sickly",
  ],
  [
    "AbilityGame --seed 4294967295",
    "weak,dense,strong,sickly,tough,wise,foolish,strong,clever,sickly,tough,clever,weak,wise,dense,foolish",
  ],
  [
    "kozel --seed 0",
    "QC,6D,6S,AH,AD,JD,KD,KS,9D,QD,AC,9H,JC,9S,7H,QS,8C,AS,10C,KC,KH,JH,8D,7S,6C,10D,QH,10H,7D,10S,8H,7C,9C,6H,JS,8S",
  ],
  [
    "kozel --seed 313",
    "6C,QD,JS,QC,7S,10C,QS,AS,AC,9S,6H,9H,KC,10S,JC,10H,10D,AD,KS,AH,8D,7H,9C,7C,KH,8H,QH,6D,7D,KD,JH,8C,JD,8S,6S,9D",
  ],
  [
    "kozel --seed 4294967295",
    "8S,JD,JH,10C,JC,QH,9H,7S,6D,9S,AS,KD,6H,8C,7D,6C,QD,10D,AD,KH,KC,KS,7H,8H,AH,10S,AC,QS,7C,JS,9C,9D,8D,6S,QC,10H",
  ],
])("%s deals %s", (command, deck) => {
  // Taking every lead shows the bank, card by card.
  const [options, input] = command.startsWith("kozel")
    ? [" --first computer", "\n".repeat(30)]
    : ["", EVERY_PICK];
  const runGame = (extraOptions) =>
    runProgram(command + options + extraOptions, input).stdout.replace(/.*\n/, "");
  expect(runGame("")).toMatch(/do not match|Computer wins/);
  expect(runGame("")).toBe(runGame(` --deck ${deck}`));
});
