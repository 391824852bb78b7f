// The review of a game: a grade and a cause for each of the user's decisions, and the chance round by round.

import { computeSum } from "../../util/statistics";
import type { GameRecord } from "../rules/GameRecord";
import { PERFECT_INFORMATION_BANK_SIZE } from "../rules/Position";
import { hasChoice, type Move, USER, type View } from "../rules/types";
import { type DescribeFinding, Explainer } from "./Explainer";
import { MIN_SERIOUS_GAP, toPoints } from "./points";
import { PositionAnalysis } from "./PositionAnalysis";
import type { ExplainedMove, MoveAnnotation, MoveEvaluation, Progress, Review, RoundSummary } from "./types";

/** In percentage points. */
const MISTAKE_THRESHOLD = 15;
/** In percentage points: a move that loses less before `refine` is passed as sound. */
const MIN_REFINED_LOSS = 2;
/** In nodes: for the proofs of a whole game that go deeper than a hint's. */
const GAME_NODE_BUDGET = 5_000_000;

function gradeMove(analysis: PositionAnalysis, move: Move): MoveAnnotation["grade"] {
  const lostPoints = analysis.computeLoss(move);
  if (lostPoints < MIN_SERIOUS_GAP) return "sound";
  if (analysis.compareWithBest(move) === "unclear") return "unclear";
  return lostPoints >= MISTAKE_THRESHOLD ? "mistake" : "doubtful";
}

/** A doubtful move or a mistake is explained too. */
function annotateMove(
  analysis: PositionAnalysis,
  move: Move,
  describeFinding: DescribeFinding,
): MoveAnnotation | ExplainedMove {
  const { view, state } = analysis;
  if (analysis.computeLoss(move) >= MIN_REFINED_LOSS) analysis.refine();
  const best = analysis.evaluateBestMove();
  const played = analysis.evaluateMove(move);
  const lostPoints = analysis.computeLoss(move);
  const grade = gradeMove(analysis, move);
  const isEndgame = state.position.isPerfectInformation();
  const tooLarge = isEndgame && !(best.proved && played.proved);
  const annotation: MoveAnnotation = {
    view,
    moveIndex: state.history.length,
    played,
    best,
    lostPoints,
    grade,
    tooLarge,
  };
  if (grade === "sound" || grade === "unclear") return annotation;
  const why = new Explainer(analysis, describeFinding).explainMove(played.move);
  const reason = "reason" in why ? why.reason : undefined;
  const idea = isEndgame ? "the endgame" : (reason?.idea ?? "other");
  return { ...annotation, idea, why, line: analysis.decodeMoves(analysis.getWinningVariation()) };
}

/** A forced move matters only if it starts a round, for the chart, or is in the endgame, for a missed win. */
function isRelevant(view: View): boolean {
  return hasChoice(view) || view.table.length < 2 || view.bankSize <= PERFECT_INFORMATION_BANK_SIZE;
}

/** With the user to move, the chance now is that of a hint. With the computer to move, it is that of `lastMove`. */
function evaluateLastPosition(
  record: GameRecord,
  seed: number,
  lastMove?: MoveEvaluation,
): Omit<MoveEvaluation, "move"> {
  if (record.winner === USER) return { chance: 1, proved: "won" };
  if (record.winner !== undefined) return { chance: 0, proved: "lost" };
  if (record.currentSeat !== USER && lastMove) return lastMove;
  return new PositionAnalysis(record.getView(), seed).evaluateBestMove();
}

function summarizeRounds(annotations: readonly MoveAnnotation[], finalPoints: number): RoundSummary[] {
  const groups = [...Map.groupBy(annotations, ({ view }) => view.round)];
  const points = [...groups.map(([, [first]]) => toPoints(first.best)), finalPoints];
  return groups.map(([round, group], index) => {
    const lostPoints = computeSum(group.map((annotation) => annotation.lostPoints));
    return { round, startPoints: points[index], endPoints: points[index + 1], lostPoints };
  });
}

/** Returns the rounds in which the computer's move turned a proved loss for the user into a proved win. */
function findMissedWinRounds(annotations: readonly MoveAnnotation[], isWonAtEnd: boolean): number[] {
  return annotations.flatMap(({ view, played }, index) => {
    const next = annotations.at(index + 1);
    const isWonNext = next ? next.best.proved === "won" : isWonAtEnd;
    // After the user ends a round, the computer's move is in the next one.
    return played.proved === "lost" && isWonNext ? view.round + Number(typeof played.move === "string") : [];
  });
}

/** Reviews the user's moves from the move at `startIndex` on. */
export function reviewGame(
  record: GameRecord,
  seed: number,
  startIndex: number,
  describeFinding: DescribeFinding,
  onProgress?: Progress,
): Review {
  const turns = record.getUserTurns(startIndex).filter((turn) => isRelevant(turn.getView()));
  const annotations: MoveAnnotation[] = [];
  let nodeBudget = GAME_NODE_BUDGET;
  // Backwards, so that the budget goes to the smaller endgames first.
  for (const turn of turns.toReversed()) {
    onProgress?.(annotations.length / turns.length);
    const analysis = new PositionAnalysis(turn.getView(), seed);
    const move = record.moves[turn.moves.length];
    if (hasChoice(analysis.view) && nodeBudget > 0) nodeBudget -= analysis.deepenProof(move);
    annotations.unshift(annotateMove(analysis, move, describeFinding));
  }
  const lastEvaluation = evaluateLastPosition(record, seed, annotations.at(-1)?.played);
  return {
    verdicts: annotations.filter(({ view }) => hasChoice(view)),
    errors: annotations.filter((annotation): annotation is ExplainedMove => "why" in annotation),
    rounds: summarizeRounds(annotations, toPoints(lastEvaluation)),
    missedWinRounds: findMissedWinRounds(annotations, lastEvaluation.proved === "won"),
  };
}
