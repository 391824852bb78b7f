// Parses cards and moves as people type them.

import { normalizeInput } from "../../console/normalizeInput";
import { ParseError, Refusal } from "../../util/errors";
import { formatList, quoteInput } from "../../util/strings";
import { validateType } from "../../util/validation";
import { Card, RANKS, SUITS } from "../rules/Card";
import type { Cards, Move } from "../rules/types";
import type { CardFormatter } from "./CardFormatter";

const NUMBER_SPELLINGS = ["0*6|six", "0*7|seven", "0*8|eight", "0*9|nine", "0*10|t|ten"];
const RANK_SPELLINGS = [...NUMBER_SPELLINGS, "j|jack", "q|queen", "k|king", "a|ace"];
const SUIT_SPELLINGS = ["[c♣♧]|clubs?", "[d♦♢]|diamonds?", "[h♥♡❤]|hearts?", "[s♠♤]|spades?"];

const RANK_PATTERN = `(\\d+|two|three|four|five|${RANK_SPELLINGS.join("|")})`;
const SUIT_PATTERN = `(${SUIT_SPELLINGS.join("|")})`;
/** Its groups are the rank and the suit of one order, then the suit and the rank of the other. */
const CARD_PATTERN = `(?:${RANK_PATTERN}(?: of | ?)${SUIT_PATTERN}|${SUIT_PATTERN} ?${RANK_PATTERN})`;
const ONE_CARD_REGEX = new RegExp(`^${CARD_PATTERN}$`);
const CARD_LIST_REGEX = new RegExp(`^${CARD_PATTERN}[ ,;+&/]*(?:and )?${CARD_PATTERN}(?:$|[ ,;+&/\\d])`);

function findSpellingIndex(spellings: readonly string[], word: string): number {
  return spellings.findIndex((spelling) => new RegExp(`^(?:${spelling})$`).test(word));
}

/** Parses 10h, h10, 10♥, th, 10 h, 10 of hearts or ten of hearts. */
export function parseCard(text: string): Card {
  validateType("text", text, "string");
  const input = normalizeInput(text);
  const match = ONE_CARD_REGEX.exec(input);
  if (match === null) {
    const cause = findSpellingIndex(RANK_SPELLINGS, input) < 0 ? "is not a card" : "has no suit";
    throw new ParseError(`${quoteInput(text)} ${cause}; type a rank and a suit, such as 10h or qs`);
  }
  const rankIndex = findSpellingIndex(RANK_SPELLINGS, match[1] ?? match[4]);
  if (rankIndex < 0)
    throw new Refusal(`${quoteInput(text)} is not in the deck, whose ranks are ${RANKS.join(" ")}`);
  return new Card(RANKS[rankIndex], SUITS[findSpellingIndex(SUIT_SPELLINGS, match[2] ?? match[3])]);
}

/** Parses take, done, a card, or a rank that exactly one of `legalCards` has. */
export function parseMove(text: string, legalCards: Cards, formatter: CardFormatter): Move {
  const input = normalizeInput(text);
  if (input === "take" || input === "done") return input;
  // A hint prints this phrase.
  if (input === "end the round") return "done";
  if (input === "q")
    throw new Refusal("q could be a queen or quit; type the card, as qh or queen, or type quit");
  if (!ONE_CARD_REGEX.test(input) && CARD_LIST_REGEX.test(input))
    throw new Refusal(`${quoteInput(input)} is several cards; leads and beats go one at a time`);
  const rank = RANKS[findSpellingIndex(RANK_SPELLINGS, input)];
  if (rank === undefined) return parseCard(text);
  const cards = legalCards.filter((card) => card.rank === rank);
  if (cards.length === 1) return cards[0];
  if (cards.length === 0) throw new Refusal(`no card of rank ${rank} can be played now`);
  const choices = formatList(formatter.formatCards(cards), "or");
  throw new Refusal(`${quoteInput(input)} could be ${choices}; add the suit`);
}
