// The assignment's main(). Each of the three entry files calls it with its own card type.

import type { Options } from "../console/Options";
import { formatSeedBanner, printLine, runProgram } from "../console/program";
import type { ExitReason } from "../console/Prompter";
import { isInteractive } from "../console/stdio";
import { ArrayT } from "../containers/ArrayT";
import { validateType } from "../util/validation";
import { ConcentrationT } from "./ConcentrationT";
import { type DeckType, EXAMPLE, OPTIONS, parseConfig } from "./options";

function main<T>(deckType: DeckType<T>, options: Options, seed: number): ExitReason {
  const { rows, cols, players, cards, width, gameOptions } = parseConfig(deckType, options);

  const deck = new ArrayT<T>();
  for (const card of cards) deck.PushBack(card);

  const game = new ConcentrationT<T>(rows, cols, players, deck, { seed, ...gameOptions });
  if (width !== undefined) game.SetWidth(width);
  printLine(formatSeedBanner("Concentration", seed));

  const exitReason = game.Play();
  game.Report();
  // --hide has cleared the first banner from the screen.
  if (gameOptions.hide && isInteractive) printLine(formatSeedBanner("Concentration", seed));
  return exitReason;
}

/** Runs Concentration as a command, with one type of deck. */
export function runConcentration<T>(deckType: DeckType<T>): void {
  validateType("deckType.name", deckType?.name, "string");
  validateType("deckType.values", deckType.values, "function");
  validateType("deckType.read", deckType.read, "function");
  const usage = { name: deckType.name, title: "Concentration", options: OPTIONS, example: EXAMPLE };
  runProgram(usage, (options, seed) => main(deckType, options, seed));
}
