// Concentration's command line.

import { normalizeInput } from "../console/normalizeInput";
import { type Options, type OptionTable, parseInteger } from "../console/Options";
import { Refusal } from "../util/errors";
import { quoteInput } from "../util/strings";
import type { ConcentrationOptions } from "./ConcentrationT";
import { MAX_BOARD_SIDE, MAX_CELL_WIDTH, MAX_PLAYER_COUNT } from "./validation";

/** What distinguishes one Concentration program from another. */
export interface DeckType<T> {
  /** The command's name. */
  readonly name: string;
  /** Returns the values for a board of `pairCount` pairs. If there are too few, they repeat. */
  values(pairCount: number): readonly T[];
  /** Parses one card of --deck, or returns undefined if `text` is invalid. */
  read(text: string): T | undefined;
  /** A description of a valid card, for the error message. */
  readonly expected: string;
}

interface ConcentrationConfig<T> {
  readonly rows: number;
  readonly cols: number;
  readonly players: number | readonly string[];
  readonly cards: readonly T[];
  readonly width: number | undefined;
  readonly gameOptions: ConcentrationOptions;
}

/** In rows or columns. */
const DEFAULT_SIDE = 4;

export const EXAMPLE = "--rows 4 --cols 6 --players Ann --computer expert --hide";

export const OPTIONS: OptionTable = {
  rows: ["R", `rows, 1 to ${MAX_BOARD_SIDE} (default ${DEFAULT_SIDE})`],
  cols: ["C", `columns, 1 to ${MAX_BOARD_SIDE} (default ${DEFAULT_SIDE})`],
  players: ["N|Ann,Bob", "how many people play, or their names (default 2)"],
  computer: ["simple|expert", "add a computer (repeatable); --players defaults to 1"],
  width: ["W", `the least width of a cell, 1 to ${MAX_CELL_WIDTH} (default 5)`],
  deck: ["A,B,...", "your own cards, row by row, not shuffled"],
  hide: ["", "clear the screen after each miss"],
};

function createDeck<T>(deckType: DeckType<T>, cardCount: number): T[] {
  const values = deckType.values(Math.ceil(cardCount / 2));
  return Array.from({ length: cardCount }, (_, index) => values[Math.floor(index / 2) % values.length]);
}

function parseValue<T>(deckType: DeckType<T>, text: string): T {
  const value = deckType.read(text);
  if (value !== undefined) return value;
  // This throws a more specific Refusal if the cause is a non-Latin homoglyph.
  normalizeInput(text);
  throw new Refusal(`${quoteInput(text)} in --deck is not ${deckType.expected}`);
}

/** Derives a missing dimension from `cardCount`. With neither given, the board is as square as possible. */
function resolveBoardSize(options: Options, cardCount: number | undefined): [rows: number, cols: number] {
  const rows = options.getInteger("rows", 1, MAX_BOARD_SIDE);
  const cols = options.getInteger("cols", 1, MAX_BOARD_SIDE);
  if (cardCount === undefined || (rows && cols)) return [rows ?? DEFAULT_SIDE, cols ?? DEFAULT_SIDE];
  if (cardCount % 2 === 1) throw new Refusal(`--deck needs an even number of cards, and ${cardCount} is odd`);
  let side = rows ?? cols ?? Math.floor(Math.sqrt(cardCount));
  while (!rows && !cols && cardCount % side !== 0) side--;
  if (cardCount % side !== 0 || cardCount / side > MAX_BOARD_SIDE) {
    const constraint = rows ? ` with --rows ${rows}` : cols ? ` with --cols ${cols}` : "";
    const rule = `rows must be equal, and at most ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE}`;
    throw new Refusal(`${cardCount} cards fill no board${constraint}; ${rule}`);
  }
  return cols ? [cardCount / side, side] : [side, cardCount / side];
}

function parsePlayers(options: Options, computerCount: number): number | string[] {
  const names = options.getList("players");
  if (names === undefined) return computerCount > 0 ? 1 : 2;
  // Any numeric value is a count, so that -1 or 2.5 is refused instead of becoming a name.
  const isNumeric = (text: string): boolean => !Number.isNaN(Number(text));
  if (names.length === 1 && isNumeric(names[0]))
    return parseInteger("players", names[0], computerCount > 0 ? 0 : 1, MAX_PLAYER_COUNT);
  if (options.getValues("players").some(isNumeric))
    throw new Refusal("--players is repeated with a number; give one number, or only names");
  return names;
}

export function parseConfig<T>(deckType: DeckType<T>, options: Options): ConcentrationConfig<T> {
  const customDeck = options.getList("deck", true)?.map((text) => parseValue(deckType, text));
  const [rows, cols] = resolveBoardSize(options, customDeck?.length);
  const computers = options.getChoices("computer", ["simple", "expert"]);
  return {
    rows,
    cols,
    players: parsePlayers(options, computers.length),
    cards: customDeck ?? createDeck(deckType, rows * cols),
    width: options.getInteger("width", 1, MAX_CELL_WIDTH),
    gameOptions: { computers, keepOrder: customDeck !== undefined, hide: options.has("hide") },
  };
}
