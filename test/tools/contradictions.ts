// Checks the words of a hint or a review against its own figures. The tests and the benchmark both use it.

import type { Hint, Move, MoveEvaluation, Review, View } from "../../src";
import { toPoints } from "../../src/kozel/coach/points";
import { findStaticReasons } from "../../src/kozel/coach/staticReasons";

const listFailures = (checks: Record<string, unknown>) => Object.keys(checks).filter((name) => !checks[name]);

/** Returns the name of each check that fails. `text` is the formatted `hint`. */
export function findHintContradictions(hint: Hint, text: string, view: View): string[] {
  const { best, others, why, asked } = hint;
  const words = text.replace(/\s+/g, " ");
  const findEvaluation = (move?: Move) => [...others, asked].find((other) => other && other.move === move);
  const rival = findEvaluation("rival" in why ? why.rival : undefined);
  const equal = findEvaluation("equal" in why ? why.equal : undefined);
  const getGap = (other?: MoveEvaluation) => (other ? toPoints(best) - toPoints(other) : NaN);
  const approved = why.kind === "as good" ? rival : equal;
  const reasons = "reasons" in why ? why.reasons : [];
  const equalKinds =
    equal && rival && findStaticReasons(view, equal.move, rival.move).map(({ kind }) => kind);
  const isTrump = (move?: Move) => typeof move === "object" && move.suit === view.trumpCard.suit;
  const hasCost = best.move === "take" || (isTrump(best.move) && !isTrump(rival?.move));
  return listFailures({
    "no move is rated above the best": others.every((other) => getGap(other) >= 0),
    "a move that is mentioned has a figure": !("rival" in why) || rival,
    "about as good is under 5 points":
      !words.includes("about as good") || (getGap(approved) < 5 && !approved?.proved),
    "better is at least 2 points": !words.includes("better than") || getGap(rival) >= 2,
    "both are better": !equal || getGap(equal) < getGap(rival),
    "unclear is 5 points or more": why.kind !== "unclear" || getGap(rival) >= 5,
    "loses is proved": !words.includes(" loses: ") || rival?.proved === "lost",
    "every move loses is proved": (why.kind === "lost") === (best.proved === "lost" && others.length > 0),
    "a proved result has no percentage": !(asked ?? best).proved || !text.split("\n")[0].includes("%"),
    "a reason holds for the approved move":
      !equalKinds || reasons.every(({ kind }) => /counted|averaged/.test(kind) || equalKinds.includes(kind)),
    "a cost is stated with its reason":
      !hasCost || reasons.length === 0 || /(costs|adds) .*, but /.test(words),
    "the text is complete": !/undefined|NaN|false|.{80}/.test(text),
  });
}

export function findReviewContradictions({ verdicts, lessons, rounds }: Review, text: string): string[] {
  const getLoss = ({ best, played }: Review["verdicts"][number]) => toPoints(best) - toPoints(played);
  const gradeRanges = { sound: [0, 4], doubtful: [5, 14], mistake: [15, 100], unclear: [5, 100] };
  const balance =
    /^Balance: (\d+) at the start - (\d+) by your moves ([+-] \d+) .* = (\d+)$/m.exec(text) ?? [];
  const [start, loss, remainder, end] = balance.slice(1).map((number) => Number(number.replace(" ", "")));
  return listFailures({
    "a grade matches its loss": verdicts.every((verdict) => {
      const [min, max] = gradeRanges[verdict.grade];
      return getLoss(verdict) >= min && getLoss(verdict) <= max;
    }),
    "no move is blamed in a lost position": verdicts.every(
      ({ best, grade }) => best.proved !== "lost" || grade === "sound",
    ),
    "a lesson says that the move is worse": lessons.every(
      ({ why }) => why.kind === "better" || why.kind === "refuted",
    ),
    "the balance adds up": start - loss + remainder === end && end === rounds.at(-1)?.endPoints,
    "the balance has every loss": loss === verdicts.reduce((sum, verdict) => sum + getLoss(verdict), 0),
    "the account has at most 12 lines": text.slice(text.indexOf("Chance by round")).split("\n").length <= 12,
    "the text is complete": !/undefined|NaN|false/.test(text),
  });
}

/** Whether a hint with a choice gives a fact: a reason, a refutation, a winning line or a proof of loss. */
export function hasReason({ why, line }: Hint): boolean {
  if (why.kind === "as good") return why.reasons.length + why.rivalReasons.length > 0;
  return "reasons" in why
    ? why.reasons.length > 0
    : why.kind === "refuted" || why.kind === "lost" || line.length > 0;
}
