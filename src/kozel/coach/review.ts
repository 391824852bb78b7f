import type { GameRecord } from "../rules/GameRecord";
import { PERFECT_INFORMATION_BANK_SIZE } from "../rules/Position";
import { hasChoice, type Move, USER, type View } from "../rules/types";
import { Explainer } from "./Explainer";
import { toPoints } from "./points";
import { MIN_SERIOUS_GAP, PositionAnalysis } from "./PositionAnalysis";
import type { MoveAnnotation, Progress, Review, RoundSummary } from "./types";

const MAX_REPORTED_MOVES = 3;
/** In percentage points. */
const MISTAKE_THRESHOLD = 15;
/** In nodes: for the proofs of a whole game that go deeper than a hint's. */
const GAME_NODE_BUDGET = 5_000_000;

type AnalysedMove = { annotation: MoveAnnotation; analysis: PositionAnalysis; loss: number };

function annotateMove(analysis: PositionAnalysis, move: Move): AnalysedMove {
  const [best, played] = [analysis.evaluateBestMove(), analysis.evaluateMove(move)];
  const loss = analysis.computeLoss(move);
  const severity = loss >= MISTAKE_THRESHOLD ? "mistake" : "doubtful";
  const isUnclear = analysis.compareWithBest(move) === "unclear";
  const grade = loss < MIN_SERIOUS_GAP ? "sound" : isUnclear ? "unclear" : severity;
  const tooLarge = analysis.state.position.isPerfectInformation() && !(best.proved && played.proved);
  return { annotation: { view: analysis.view, played, best, grade, tooLarge }, analysis, loss };
}

/** A forced move matters only if it starts a round, for the chart, or is in the endgame, for a missed win. */
function isRelevant(view: View): boolean {
  return hasChoice(view) || view.table.length < 2 || view.bankSize <= PERFECT_INFORMATION_BANK_SIZE;
}

function summarizeRounds(moves: readonly AnalysedMove[], finalPoints: number): RoundSummary[] {
  const groups = [...Map.groupBy(moves, ({ annotation }) => annotation.view.round)];
  const points = [...groups.map(([, [{ annotation }]]) => toPoints(annotation.best)), finalPoints];
  return groups.map(([round, roundMoves], index) => {
    const lostPoints = roundMoves.reduce((sum, { loss }) => sum + loss, 0);
    return { round, startPoints: points[index], endPoints: points[index + 1], lostPoints };
  });
}

/** Reviews the user's moves from index `start` on. */
export function reviewGame(record: GameRecord, seed: number, start: number, onProgress?: Progress): Review {
  const plies = record.getUserTurns(start).filter((ply) => isRelevant(ply.getView()));
  let nodeBudget = GAME_NODE_BUDGET;
  // Backwards, so that the budget goes to the smaller endgames first.
  const moves = plies.toReversed().map((ply, index) => {
    onProgress?.(index / plies.length);
    const [analysis, move] = [new PositionAnalysis(ply.getView(), seed), record.moves[ply.moves.length]];
    if (hasChoice(analysis.view) && nodeBudget > 0) nodeBudget -= analysis.deepenProof(move);
    return annotateMove(analysis, move);
  });
  const annotations = moves.reverse().map(({ annotation }) => annotation);
  const byLoss = moves.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss);
  const blamedMoves = byLoss.filter(({ annotation: { grade } }) => grade !== "sound" && grade !== "unclear");
  const reportedMoves = moves.filter((move) => blamedMoves.slice(0, MAX_REPORTED_MOVES).includes(move));

  // With the user to move, the chance now is that of a hint. Otherwise it is that of the user's last move.
  const isUserToMove = record.winner === undefined && record.currentSeat === USER;
  const current = isUserToMove ? new PositionAnalysis(record.getView(), seed).evaluateBestMove() : undefined;
  const latest = record.winner === undefined ? (current ?? annotations.at(-1)?.played) : undefined;
  const isWon = [...annotations.map(({ best }) => best.proved === "won"), current?.proved === "won"];
  const misses = annotations.filter(({ played }, ply) => played.proved === "lost" && isWon[ply + 1]);
  return {
    verdicts: annotations.filter(({ view }) => hasChoice(view)),
    lessons: reportedMoves.map(({ annotation, analysis }) => {
      const why = new Explainer(analysis).explainRival(annotation.played.move);
      return { ...annotation, why, line: analysis.getWinningLine() };
    }),
    rounds: summarizeRounds(moves, latest ? toPoints(latest) : 100 * Number(record.winner === USER)),
    // After the user ends a round, the computer's move is in the next one.
    missedWinRounds: misses.map(({ view, played }) => view.round + Number(typeof played.move === "string")),
    costliestRound: (blamedMoves[0] ?? byLoss[0])?.annotation.view.round,
  };
}
