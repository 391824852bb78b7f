// Pairs of moves from real games, with the search's gap between them and their features, for the model of ideas.

import { playGame, Random } from "../../src";
import { toLogOdds } from "../../src/kozel/coach/calibration";
import { listStageIndices, measureTerms, STAGES } from "../../src/kozel/coach/ideaModel";
import { MIN_SERIOUS_GAP } from "../../src/kozel/coach/points";
import { PositionAnalysis } from "../../src/kozel/coach/PositionAnalysis";
import { RoundSampler } from "../../src/kozel/engine/RoundSampler";
import { hasChoice, type Move } from "../../src/kozel/rules/types";
import { createOpponent } from "./opponents";

export interface GapSample {
  readonly stageIndex: number;
  readonly means: number[];
  readonly rivalMeans: number[];
  /** The calibrated chances of the best move and of the rival. */
  readonly chances: number[];
  readonly logOdds: number;
  /** Whether the rival is significantly behind, by 5 points or more. */
  readonly isClear: boolean;
}

const USERS = ["simple", "casual", "10% random"];
/** Every decision with a bank of 2 to 8 is sampled, and this fraction of those with a larger one. */
const EARLY_SAMPLE_RATE = 0.4;

function compareMoves(analysis: PositionAnalysis, rivals: readonly Move[]): GapSample[] {
  const { view, state, seed, codec } = analysis;
  const sampler = new RoundSampler(state, seed);
  const best = analysis.evaluateBestMove();
  const roundsByMove = [best.move, ...rivals].map((move) => sampler.sampleRounds(codec.encodeMove(move)));
  return listStageIndices(view.bankSize).flatMap((stageIndex) => {
    const isBankEnd = STAGES[stageIndex].horizon === "bank";
    const [means, ...rivalMeans] = roundsByMove.map((rounds) =>
      measureTerms(isBankEnd ? sampler.playToBankEnd(rounds) : rounds),
    );
    return rivals.map((rival, index) => {
      const chances = [best.chance, analysis.evaluateMove(rival).chance];
      const isClear =
        analysis.computeLoss(rival) >= MIN_SERIOUS_GAP && analysis.compareWithBest(rival) === "worse";
      return {
        stageIndex,
        means,
        rivalMeans: rivalMeans[index],
        chances,
        logOdds: toLogOdds(chances[0]) - toLogOdds(chances[1]),
        isClear,
      };
    });
  });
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
    const analysis = new PositionAnalysis(view, seed);
    const [best, ...others] = analysis.getMoves();
    const rivals = new Set([record.moves[turn.moves.length], others[random.nextInt(others.length)]]);
    return compareMoves(
      analysis,
      [...rivals].filter((move) => move !== best),
    );
  });
}
