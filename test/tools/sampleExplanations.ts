// Hints with the kind of their reason, checked against their oracles and their own figures.

import type { GameRecord, Hint, Move } from "../../src";
import { Explainer } from "../../src/kozel/coach/Explainer";
import { PositionAnalysis } from "../../src/kozel/coach/PositionAnalysis";
import type { ReasonKind } from "../../src/kozel/coach/reasons/finders";
import { formatHint } from "../../src/kozel/text/advice";
import { CardFormatter } from "../../src/kozel/text/CardFormatter";
import { formatFinding } from "../../src/kozel/text/reasons";
import { wrapProse } from "../../src/util/wrapText";
import { findHintContradictions } from "./contradictions";
import { isReasonTrue, isVerdictTrue } from "./reasonOracles";

export interface CheckedHint {
  readonly hint: Hint;
  readonly text: string;
  readonly kind: ReasonKind | undefined;
  /** The name of each check that it fails. */
  readonly failures: string[];
}

const formatter = new CardFormatter();

export function checkHint(record: GameRecord, analysis: PositionAnalysis, move?: Move): CheckedHint {
  let kind: ReasonKind | undefined;
  const hint = new Explainer(analysis, (finding, best, alternative, view) => {
    kind = finding.kind;
    return formatFinding(finding, best, alternative, { view, formatter });
  }).buildHint(move);
  const { best, why, line } = hint;
  const text = wrapProse(formatHint(hint, { view: analysis.view, formatter }));
  const failures = findHintContradictions(hint, text);
  if (!isVerdictTrue(record, hint)) failures.push(why.kind);
  if (
    kind &&
    "reason" in why &&
    !isReasonTrue(kind, why.reason?.cards ?? [], record, [best.move, why.rival], line)
  )
    failures.push(kind);
  return { hint, text, kind, failures };
}

/** Returns the hint for the user's decision in `record`, and then the judgement of each other move. */
export function checkEveryMove(record: GameRecord, seed: number): CheckedHint[] {
  const analysis = new PositionAnalysis(record.getView(), seed).refine();
  return [undefined, ...analysis.getMoves().slice(1)].map((move) => checkHint(record, analysis, move));
}
