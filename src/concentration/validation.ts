// The limits of a Concentration game, and the validation of its deck and names.

import { ArrayT } from "../containers/ArrayT";
import { Refusal } from "../util/errors";
import { formatCount, getDisplayWidth, quoteInput } from "../util/strings";
import { validateArgument, validateInteger } from "../util/validation";
import { areEqual, countCopies, FACE_DOWN, formatValue } from "./values";

/** In rows or columns. */
export const MAX_BOARD_SIDE = 100;
export const MAX_PLAYER_COUNT = 100;
/** In terminal columns. */
export const MAX_CELL_WIDTH = 100;
/** In code points, for a name or a card. */
const MAX_TEXT_LENGTH = 100;

function validateText(kind: "card" | "name", text: string): void {
  const limit = `${MAX_TEXT_LENGTH} characters`;
  const isTooLong = text.length > MAX_TEXT_LENGTH && [...text].length > MAX_TEXT_LENGTH;
  if (isTooLong) throw new Refusal(`${kind} ${quoteInput(text)} is longer than the limit of ${limit}`);
  if (getDisplayWidth(text) === 0) throw new Refusal(`a ${kind} is empty; give it 1 to ${limit}`);
}

function validateValue<T>(value: T, count: number): void {
  const text = formatValue(value);
  validateText("card", text);
  const card = `the card ${quoteInput(text)}`;
  if (text === FACE_DOWN) throw new Refusal(`${card} would look face down; use any other text`);
  if (!areEqual(value, value)) throw new Refusal(`${card} does not equal itself, so it can never be matched`);
  if (count % 2 === 0) return;
  throw new Refusal(`${card} occurs ${formatCount(count, "time")}; each must occur an even number of times`);
}

export function validateDeck<T>(rows: number, cols: number, deck: ArrayT<T>): void {
  validateArgument("deck", deck, deck instanceof ArrayT, "an ArrayT");
  validateInteger("rows", rows, 1, MAX_BOARD_SIDE);
  validateInteger("cols", cols, 1, MAX_BOARD_SIDE);
  const board = `a ${rows} by ${cols} board`;
  const size = rows * cols;
  if (size % 2 === 1)
    throw new Refusal(`${board} has an odd number of cards; the rows or the columns must be even`);
  if (deck.Size() !== size)
    throw new Refusal(`${board} needs ${size} cards, but the deck has ${deck.Size()}`);
  for (const [value, count] of countCopies(deck)) validateValue(value, count);
}

export function validateNames(names: readonly string[]): void {
  validateInteger("the number of players", names.length, 1, MAX_PLAYER_COUNT);
  for (const [index, name] of names.entries()) {
    validateText("name", name);
    if (names.indexOf(name) < index)
      throw new Refusal(`two players are named ${quoteInput(name)}; names must differ`);
  }
}
