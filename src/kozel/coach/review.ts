// The review of a game: a grade and a cause for each of the user's decisions, and the chance round by round.

import { computeSum } from "../../util/statistics";
import type { GameRecord } from "../rules/GameRecord";
import { PERFECT_INFORMATION_BANK_SIZE } from "../rules/Position";
import { hasChoice, type Move, USER, type View } from "../rules/types";
import { Explainer } from "./Explainer";
import { MIN_SERIOUS_GAP, toPoints } from "./points";
import { PositionAnalysis } from "./PositionAnalysis";
import type { ExplainedMove, MoveAnnotation, MoveEvaluation, Progress, Review, RoundSummary } from "./types";

const MAX_LESSON_COUNT = 3;
/** In percentage points. */
const MISTAKE_THRESHOLD = 15;
/** In nodes: for the proofs of a whole game that go deeper than a hint's. */
const GAME_NODE_BUDGET = 5_000_000;

function gradeMove(analysis: PositionAnalysis, move: Move): MoveAnnotation["grade"] {
  const lostPoints = analysis.computeLoss(move);
  if (lostPoints < MIN_SERIOUS_GAP) return "sound";
  if (analysis.compareWithBest(move) === "unclear") return "unclear";
  return lostPoints >= MISTAKE_THRESHOLD ? "mistake" : "doubtful";
}

/** A doubtful move or a mistake is explained too. */
function annotateMove(analysis: PositionAnalysis, move: Move): MoveAnnotation | ExplainedMove {
  const { view, state } = analysis;
  const best = analysis.evaluateBestMove();
  const played = analysis.evaluateMove(move);
  const lostPoints = analysis.computeLoss(move);
  const grade = gradeMove(analysis, move);
  const tooLarge = state.position.isPerfectInformation() && !(best.proved && played.proved);
  const explainer = new Explainer(analysis);
  const idea = lostPoints > 0 ? (explainer.findIdea(played.move) ?? "other") : undefined;
  const annotation: MoveAnnotation = {
    view,
    moveIndex: state.history.length,
    played,
    best,
    lostPoints,
    grade,
    idea,
    tooLarge,
  };
  if (grade === "sound" || grade === "unclear") return annotation;
  const { why, line } = explainer.buildHint(move);
  return { ...annotation, why, line };
}

/** A forced move matters only if it starts a round, for the chart, or is in the endgame, for a missed win. */
function isRelevant(view: View): boolean {
  return hasChoice(view) || view.table.length < 2 || view.bankSize <= PERFECT_INFORMATION_BANK_SIZE;
}

function annotateMoves(
  record: GameRecord,
  seed: number,
  startIndex: number,
  onProgress?: Progress,
): MoveAnnotation[] {
  const turns = record.getUserTurns(startIndex).filter((turn) => isRelevant(turn.getView()));
  let nodeBudget = GAME_NODE_BUDGET;
  // Backwards, so that the budget goes to the smaller endgames first.
  const annotations = turns.toReversed().map((turn, index) => {
    onProgress?.(index / turns.length);
    const analysis = new PositionAnalysis(turn.getView(), seed);
    const move = record.moves[turn.moves.length];
    if (hasChoice(analysis.view) && nodeBudget > 0) nodeBudget -= analysis.deepenProof(move);
    return annotateMove(analysis, move);
  });
  return annotations.reverse();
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

function selectCostliest<T extends MoveAnnotation>(annotations: readonly T[], count: number): T[] {
  const losses = annotations.filter(({ lostPoints }) => lostPoints > 0);
  return losses.sort((a, b) => b.lostPoints - a.lostPoints).slice(0, count);
}

/** Reviews the user's moves from the move at `startIndex` on. */
export function reviewGame(
  record: GameRecord,
  seed: number,
  startIndex: number,
  onProgress?: Progress,
): Review {
  const annotations = annotateMoves(record, seed, startIndex, onProgress);
  const lastEvaluation = evaluateLastPosition(record, seed, annotations.at(-1)?.played);
  const errors = annotations.filter((annotation): annotation is ExplainedMove => "why" in annotation);
  const costliestErrors = selectCostliest(errors, MAX_LESSON_COUNT);
  return {
    verdicts: annotations.filter(({ view }) => hasChoice(view)),
    errors,
    lessons: errors.filter((error) => costliestErrors.includes(error)),
    rounds: summarizeRounds(annotations, toPoints(lastEvaluation)),
    missedWinRounds: findMissedWinRounds(annotations, lastEvaluation.proved === "won"),
    costliestRound: selectCostliest(errors.length > 0 ? errors : annotations, 1).at(0)?.view.round,
  };
}
