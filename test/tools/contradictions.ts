// Checks the words of a hint or a review against its own figures. The tests and the benchmark both use it.

import type { Hint, Review } from "../../src";
import { toPoints } from "../../src/kozel/coach/points";
import { computeSum } from "../../src/util/statistics";

const listFailures = (checks: Record<string, unknown>) => Object.keys(checks).filter((name) => !checks[name]);

/** Returns the name of each check that fails. `text` is the formatted `hint`. */
export function findHintContradictions({ best, others, why }: Hint, text: string): string[] {
  const whyText = /^Why: (.*(\n {2}.*)*)/m.exec(text)?.[1].replace(/\s+/g, " ") ?? "";
  const whyWithoutProof = whyText.replace(/(?<=loses(?: to perfect play)?):[^.]*/, "");
  const alternative = others.find((other) => "rival" in why && other.move === why.rival);
  const gap = alternative ? toPoints(best) - toPoints(alternative) : NaN;
  const alternativeName = `${alternative?.move}`
    .replace("take", "taking")
    .replace("done", "ending the round");
  return listFailures({
    "no move is rated above the best": others.every((other) => toPoints(other) <= toPoints(best)),
    "the alternative has a figure, and is named":
      !("rival" in why) || (alternative && new RegExp(alternativeName, "i").test(whyText)),
    "about as good is under 5 points": why.kind !== "as good" || gap < 5,
    "better and unclear are 5 points or more": !["better", "unclear"].includes(why.kind) || gap >= 5,
    "under 3 points is one short sentence":
      !(gap < 3 && !best.proved && !alternative?.proved) || /^[^.]{1,70}\.$/.test(whyText),
    "loses is proved": why.kind !== "refuted" || alternative?.proved === "lost",
    "every move loses is proved": (why.kind === "lost") === (best.proved === "lost" && others.length > 0),
    "a proved result has no percentage": !/^(Hint|Your move): .*(by force.*%|%.*by force)/.test(text),
    "a reason has no frequency": !whyText.includes("%"),
    "at most two sentences and 35 words":
      whyWithoutProof.split(". ").length <= 2 && whyWithoutProof.split(" ").length <= 35,
    "the text is complete": !/undefined|NaN|false|\x1f|.{80}/.test(text),
  });
}

/** `text` is the review as a prompt prints it. */
export function findReviewContradictions({ verdicts, errors }: Review, text: string): string[] {
  const gradeRanges = { sound: [0, 4], doubtful: [5, 14], mistake: [15, 100], unclear: [5, 100] };
  const [totalCost = 0, ...costs] = /^Cost: [^.]*/m.exec(text)?.[0].match(/\d+/g)?.map(Number) ?? [];
  const mayScroll =
    errors.length > 3 ||
    / loses: |^The win|^(You held|Known|Computer's hand)[^.]*\n {2}/m.test(
      text.replace(/loses:\n /, "loses:"),
    );
  return listFailures({
    "a grade matches its loss": verdicts.every(({ grade, lostPoints, best, played }) => {
      const [min, max] = gradeRanges[grade];
      return lostPoints === toPoints(best) - toPoints(played) && lostPoints >= min && lostPoints <= max;
    }),
    "no move is blamed in a lost position": verdicts.every(
      ({ best, grade }) => best.proved !== "lost" || grade === "sound",
    ),
    "an error's move is worse": errors.every(({ why }) => why.kind === "better" || why.kind === "refuted"),
    "an error has its reason's idea": errors.every(
      ({ why, idea }) => idea !== undefined && (!("reason" in why) || (why.reason?.idea ?? idea) === idea),
    ),
    "every error is listed": (text.match(/^\d+\. round \d+: /gm) ?? []).length === errors.length,
    "the cost adds up":
      totalCost === computeSum(costs) && totalCost === computeSum(errors.map(({ lostPoints }) => lostPoints)),
    "it fits 23 lines": mayScroll || text.split("\n").length <= 23,
    "the text is complete": !/undefined|NaN|false|\x1f|.{80}/.test(text),
  });
}
