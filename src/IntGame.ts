#!/usr/bin/env node
import "./console/checkNodeVersion";
import { runConcentration } from "./concentration/main";

runConcentration<number>({
  name: "int-game",
  values: (pairCount) => Array.from({ length: pairCount }, (_, index) => index + 1),
  read: (text) => (/^[+-]?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined),
  expected: `a whole number from ${Number.MIN_SAFE_INTEGER} to ${Number.MAX_SAFE_INTEGER}`,
});
