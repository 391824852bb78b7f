// Plays the expert with other search parameters, on deals that the benchmark never uses:
//   npm run tune -- expert 400 late.nodeBudget=200000 early.plyCount=24

import { Random } from "../../../src";
import { EXPERT_PARAMS } from "../../../src/kozel/engine/searchParams";
import { searchRoot } from "../../../src/kozel/engine/searchRoot";
import { createStrategy } from "../../../src/kozel/rules/InformationState";
import { computeMean } from "../../../src/util/statistics";
import { createOpponent, formatMatchResult, runTimedMatch, SEEDS } from "../opponents";

const [opponentName, gameCount, ...assignments] = process.argv.slice(2);
const params = JSON.parse(JSON.stringify(EXPERT_PARAMS));
for (const assignment of assignments) {
  const [path, value] = assignment.split("=");
  const keys = path.split(".");
  const name = keys.pop() ?? "";
  const group = keys.reduce((parent, key) => Reflect.get(parent, key) ?? {}, params as object);
  if (!(name in group)) throw new Error(`${path} is not a key of EXPERT_PARAMS`);
  Reflect.set(group, name, Number(value));
}
const expert = createStrategy((state) => searchRoot(state, 1, params).rootMoves[0].move);
const opponent = createOpponent(opponentName, new Random(1));
const { result, replyTimes } = runTimedMatch(expert, opponent, Number(gameCount), SEEDS.tuning);
const meanTime = computeMean(replyTimes).toFixed(1);
console.log(`${opponentName} ${assignments.join(" ")}: ${formatMatchResult(result)}, ${meanTime} ms a reply`);
