// The coach's public functions. The console loads them on demand.

import { Refusal } from "../util/errors";
import { validateSeed } from "../util/Random";
import { validateArgument } from "../util/validation";
import { wrapProse } from "../util/wrapText";
import { Explainer } from "./coach/Explainer";
import { PositionAnalysis } from "./coach/PositionAnalysis";
import { reviewGame } from "./coach/review";
import type { Hint, Progress, Review } from "./coach/types";
import { KozelGame } from "./KozelGame";
import { GameRecord } from "./rules/GameRecord";
import { type Move, USER } from "./rules/types";
import { formatHint, formatReview } from "./text/advice";
import { CardFormatter } from "./text/CardFormatter";
import { validateMove } from "./text/validateMove";

/** Returns the user's best move, the alternatives and the explanation. It also judges `move`, if given. */
export function advise(game: KozelGame, seed: number, move?: Move): Hint {
  validateArgument("game", game, game instanceof KozelGame, "a KozelGame");
  validateSeed(seed);
  if (game.winner !== undefined) throw new Refusal("the game is over");
  if (move !== undefined) validateMove(game.record, move, game.formatter);
  const analysis = new PositionAnalysis(game.getView(), seed);
  if (move !== undefined) analysis.deepenProof(move);
  return new Explainer(analysis).buildHint(move);
}

/** Returns an annotation of each of the user's decisions, and a summary of each round. */
export function assess(game: KozelGame | GameRecord, seed: number, onProgress?: Progress): Review {
  const [record, startIndex = 0] = game instanceof KozelGame ? [game.record, game.puzzleStart] : [game];
  validateArgument("game", game, record instanceof GameRecord, "a KozelGame or a GameRecord");
  validateSeed(seed);
  return reviewGame(record.withoutResignation(), seed, startIndex, onProgress);
}

/** Returns the result of `advise` as text. */
export function hint(game: KozelGame, seed: number, move?: Move): string {
  return wrapProse(formatHint(advise(game, seed, move), { view: game.getView(), formatter: game.formatter }));
}

/** Returns the result of `assess` as text. */
export function review(game: KozelGame | GameRecord, seed: number, onProgress?: Progress): string {
  const formatter = game instanceof KozelGame ? game.formatter : new CardFormatter();
  return wrapProse(formatReview(assess(game, seed, onProgress), { view: game.getView(USER), formatter }));
}
