// Pairs of moves from real games, with the search's gap between them and their features, for the model of ideas.

import { playGame, Random } from "../../src";
import { toLogOdds } from "../../src/kozel/coach/calibration";
import { getStageIndex, measureDifferences } from "../../src/kozel/coach/ideaModel";
import { PositionAnalysis } from "../../src/kozel/coach/PositionAnalysis";
import { hasChoice, type Move } from "../../src/kozel/rules/types";
import { createOpponent } from "./opponents";

export interface GapSample {
  readonly stageIndex: number;
  readonly differences: number[];
  /** The calibrated chances of the best move and of the alternative. */
  readonly chances: number[];
  readonly logOdds: number;
}

const USERS = ["simple", "casual", "10% random"];
/** Every decision with a bank of 2 to 8 is sampled, and this fraction of those with a larger one. */
const EARLY_SAMPLE_RATE = 0.4;

function compareMoves(analysis: PositionAnalysis, alternative: Move): GapSample {
  const moves = [analysis.getMoves()[0], alternative];
  const [rounds, alternativeRounds] = moves.map((move) => analysis.sampleRounds(move));
  const chances = moves.map((move) => analysis.evaluateMove(move).chance);
  const logOdds = toLogOdds(chances[0]) - toLogOdds(chances[1]);
  return {
    stageIndex: getStageIndex(analysis.view.bankSize),
    differences: measureDifferences(rounds, alternativeRounds),
    chances,
    logOdds,
  };
}

/** Plays the deal of `seed`, and compares the best move with the one played and with a random other. */
export function sampleGaps(seed: number): GapSample[] {
  const random = new Random(seed, 1);
  const record = playGame(
    createOpponent(USERS[seed % USERS.length], random),
    createOpponent("strong", random),
    seed,
  );
  return record.getUserTurns().flatMap((turn) => {
    const view = turn.getView();
    if (
      view.bankSize < 2 ||
      !hasChoice(view) ||
      (view.bankSize > 8 && random.nextFloat() >= EARLY_SAMPLE_RATE)
    )
      return [];
    const analysis = new PositionAnalysis(view, seed).refine();
    const [best, ...others] = analysis.getMoves();
    const alternatives = new Set([record.moves[turn.moves.length], others[random.nextInt(others.length)]]);
    return [...alternatives].filter((move) => move !== best).map((move) => compareMoves(analysis, move));
  });
}
