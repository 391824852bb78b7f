// Checks the words of a hint or a review against its own figures. The tests and the benchmark both use it.

import type { Hint, Review } from "../../src";
import { toPoints } from "../../src/kozel/coach/points";
import { computeSum } from "../../src/util/statistics";

const listFailures = (checks: Record<string, unknown>) => Object.keys(checks).filter((name) => !checks[name]);

/** Returns the name of each check that fails. `text` is the formatted `hint`. */
export function findHintContradictions({ best, others, why, asked }: Hint, text: string): string[] {
  const words = text.replace(/\s+/g, " ");
  const whyText = /^Why: .*(\n {2}.*)*/m.exec(text)?.[0].replace(/\s+/g, " ") ?? "";
  const rival = [...others, asked].find((other) => "rival" in why && other?.move === why.rival);
  const gap = rival ? toPoints(best) - toPoints(rival) : NaN;
  return listFailures({
    "no move is rated above the best": others.every((other) => toPoints(other) <= toPoints(best)),
    "a move that is mentioned has a figure": !("rival" in why) || rival,
    "about as good is under 5 points": !words.includes("about as good") || (gap < 5 && !rival?.proved),
    "better is at least 3 points": !words.includes("better than") || gap >= 3,
    "under 3 points is one short sentence":
      !(gap < 3 && !best.proved && !rival?.proved) || /^[^.]{1,70}\.$/.test(whyText),
    "unclear is 5 points or more": why.kind !== "unclear" || gap >= 5,
    "loses is proved": !words.includes(" loses: ") || rival?.proved === "lost",
    "every move loses is proved": (why.kind === "lost") === (best.proved === "lost" && others.length > 0),
    "a proved result has no percentage": !(asked ?? best).proved || !text.split("\n")[0].includes("%"),
    "no frequency holds by definition": !/\b(10)?0%/.test(whyText),
    "the text is complete": !/undefined|NaN|false|\x1f|.{80}/.test(text),
  });
}

export function findReviewContradictions({ verdicts, errors }: Review, text: string): string[] {
  const gradeRanges = { sound: [0, 4], doubtful: [5, 14], mistake: [15, 100], unclear: [5, 100] };
  const account = text.slice(text.indexOf("Chance by round"));
  const [totalCost = 0, ...costs] = /^Cost: [^.]*/m.exec(account)?.[0].match(/\d+/g)?.map(Number) ?? [];
  return listFailures({
    "a grade matches its loss": verdicts.every(({ grade, lostPoints, best, played }) => {
      const [min, max] = gradeRanges[grade];
      return lostPoints === toPoints(best) - toPoints(played) && lostPoints >= min && lostPoints <= max;
    }),
    "no move is blamed in a lost position": verdicts.every(
      ({ best, grade }) => best.proved !== "lost" || grade === "sound",
    ),
    "every loss has an idea": verdicts.every(
      ({ lostPoints, idea }) => lostPoints > 0 === (idea !== undefined),
    ),
    "an error's move is worse": errors.every(({ why }) => why.kind === "better" || why.kind === "refuted"),
    "an error has its explanation's idea": errors.every(
      ({ why, idea }) => why.kind !== "better" || (why.idea ?? "other") === idea,
    ),
    "every error is listed": (account.match(/^\d+\. round \d+: /gm) ?? []).length === errors.length,
    "the cost adds up":
      totalCost === computeSum(costs) && totalCost === computeSum(errors.map(({ lostPoints }) => lostPoints)),
    "the account of ten errors has at most 22 lines": errors.length > 10 || account.split("\n").length <= 22,
    "the text is complete": !/undefined|NaN|false|\x1f|.{80}/.test(text),
  });
}
