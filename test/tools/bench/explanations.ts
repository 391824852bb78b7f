// Checks the explanation of every move of many decisions against the oracle of its kind.

import { Random } from "../../../src";
import { sumByKey } from "../../../src/util/statistics";
import { SEEDS } from "../opponents";
import { REASON_KINDS } from "../reasonOracles";
import { checkEveryMove } from "../sampleExplanations";
import { playSampleGame } from "./coach";
import { printHeading, printResult, scaleSampleSize } from "./measure";

/** Every decision with a bank of up to 8 is sampled, and this fraction of the others, which seldom need a reason. */
const EARLY_SAMPLE_RATE = 0.2;

export function benchmarkExplanations(scale: number): void {
  const random = new Random(SEEDS.benchmark, 3);
  const results: { kind?: string; failures: string[] }[] = [];
  for (let seed = 0; results.length < scaleSampleSize(20_000, scale); seed++) {
    const decisions = playSampleGame(seed, random)
      .getUserDecisions()
      .filter((record) => record.getView().bankSize <= 8 || random.nextFloat() < EARLY_SAMPLE_RATE);
    for (const { kind, failures, text } of decisions.flatMap((record) => checkEveryMove(record, seed))) {
      if (failures.length > 0) console.log(`${failures.join("; ")}:\n${text}`);
      results.push({ kind, failures });
    }
  }
  printHeading(`${results.length} explanations`);
  printResult("failures", `${results.filter(({ failures }) => failures.length > 0).length}`);
  const counts = sumByKey(results.map(({ kind = "no reason" }) => [kind, 1]));
  for (const kind of [...REASON_KINDS, "no reason"]) printResult(`  ${kind}`, `${counts[kind] ?? 0}`);
}
