// The coach's public functions.

import { Refusal } from "../util/errors";
import { validateSeed } from "../util/Random";
import { validateArgument, validateType } from "../util/validation";
import { wrapProse } from "../util/wrapText";
import { type DescribeFinding, Explainer } from "./coach/Explainer";
import { PositionAnalysis } from "./coach/PositionAnalysis";
import { reviewGame } from "./coach/review";
import type { Hint, Progress, Review } from "./coach/types";
import { KozelGame } from "./KozelGame";
import { GameRecord } from "./rules/GameRecord";
import type { Move } from "./rules/types";
import { formatHint } from "./text/advice";
import { CardFormatter } from "./text/CardFormatter";
import { formatFinding } from "./text/reasons";
import { formatReview } from "./text/reviewText";
import { validateMove } from "./text/validateMove";

function createDescriber(formatter: CardFormatter): DescribeFinding {
  return (finding, best, alternative, view) => formatFinding(finding, best, alternative, { view, formatter });
}

function getFormatter(game: KozelGame | GameRecord): CardFormatter {
  return game instanceof KozelGame ? game.formatter : new CardFormatter();
}

/** As `advise`, from an analysis that the caller has. */
export function createHint(analysis: PositionAnalysis, formatter: CardFormatter, move?: Move): Hint {
  return new Explainer(analysis, createDescriber(formatter)).buildHint(move);
}

/** Returns the user's best move, the other moves and the explanation. It also judges `move`, if given. */
export function advise(game: KozelGame, seed: number, move?: Move): Hint {
  validateArgument("game", game, game instanceof KozelGame, "a KozelGame");
  validateSeed(seed);
  if (game.winner !== undefined) throw new Refusal("the game is over");
  if (move !== undefined) validateMove(game.record, move, game.formatter);
  return createHint(new PositionAnalysis(game.getView(), seed), game.formatter, move);
}

/** Returns an annotation of each of the user's decisions, and a summary of each round. */
export function assess(game: KozelGame | GameRecord, seed: number, onProgress?: Progress): Review {
  const [record, startIndex = 0] = game instanceof KozelGame ? [game.record, game.puzzleStart] : [game];
  validateArgument("game", game, record instanceof GameRecord, "a KozelGame or a GameRecord");
  validateSeed(seed);
  if (onProgress !== undefined) validateType("onProgress", onProgress, "function");
  return reviewGame(
    record.withoutResignation(),
    seed,
    startIndex,
    createDescriber(getFormatter(game)),
    onProgress,
  );
}

/** Returns the result of `advise` as text. */
export function hint(game: KozelGame, seed: number, move?: Move): string {
  const advice = advise(game, seed, move);
  return wrapProse(
    formatHint(advice, { view: game.getView(), formatter: game.formatter }, game.puzzleStart !== undefined),
  );
}

/** Returns the result of `assess` as text. */
export function review(game: KozelGame | GameRecord, seed: number, onProgress?: Progress): string {
  return wrapProse(formatReview(assess(game, seed, onProgress), getFormatter(game)));
}
