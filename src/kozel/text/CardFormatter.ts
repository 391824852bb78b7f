import { applyStyle } from "../../util/strings";
import { validateEnum, validateIterable, validateType } from "../../util/validation";
import { type Card, type Suit, SUITS, validateCard } from "../rules/Card";

export const SUIT_NAMES = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };

/** Formats every card in the game's output. */
export class CardFormatter {
  /** Passing `trump` enables colour. */
  constructor(
    readonly isAscii: boolean = false,
    private readonly trump?: Suit,
  ) {}

  formatCard(card: Card): string {
    validateCard("card", card);
    return this.formatSymbol(card.rank, card.suit);
  }

  formatSuit(suit: Suit): string {
    validateEnum("suit", suit, SUITS);
    return this.formatSymbol("", suit);
  }

  formatCards(cards: Iterable<Card>): string[] {
    validateIterable("cards", cards);
    return Array.from(cards, (card) => this.formatCard(card));
  }

  /** Formats `heading` and `cards` on one line. */
  formatCardList(heading: string, cards: Iterable<Card>): string {
    validateType("heading", heading, "string");
    return [heading, ...this.formatCards(cards)].join(" ");
  }

  /** Formats `move` in input notation. It is bound, so that it can be passed to map. */
  readonly formatMove = (move: Card | string): string =>
    typeof move === "string" ? move : this.formatCard(move);

  private formatSymbol(rank: string, suit: Suit): string {
    const text = rank + (this.isAscii ? SUIT_NAMES[suit][0].toUpperCase() : suit);
    if (this.trump === undefined) return text;
    // Black suits keep the terminal's default colour, which is readable on any background.
    const colouredText = suit === "♦" || suit === "♥" ? applyStyle("red", text) : text;
    return suit === this.trump ? applyStyle(["bold", "underline"], colouredText) : colouredText;
  }
}

/** For the notation of command-line options. */
export const ASCII_FORMATTER = new CardFormatter(true);
