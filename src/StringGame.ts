#!/usr/bin/env node
import "./console/checkNodeVersion";
import { runConcentration } from "./concentration/main";

const WORDS = `goat fox owl bear wolf hare swan frog moth crab deer lynx seal wren mole pike
  yak bee elk cat dog hen ram cow duck lion newt toad wasp crow mule boar`.split(/\s+/);

runConcentration<string>({
  name: "string-game",
  values: () => WORDS,
  read: (text) => text,
  expected: "a word",
});
