// Formats the state that the user can see.

import type { List } from "../../containers/List";
import { formatCount } from "../../util/strings";
import { preventBreaks } from "../../util/wrapText";
import { RANKS, SUITS } from "../rules/Card";
import { compareBySuit, type KozelGameCard } from "../rules/KozelGameCard";
import type { Trick, View } from "../rules/types";
import { type CardFormatter, SUIT_NAMES } from "./CardFormatter";

/** In columns: the width of the full card-location grid. */
const GRID_WIDTH = 57;

export function formatTricks(tricks: Iterable<Trick>, formatter: CardFormatter): string {
  const texts = [...tricks].map(({ lead, beat }) => [lead, beat ?? "?"].map(formatter.formatMove).join("/"));
  return `Table: ${texts.join(" ") || "empty"}`;
}

export function formatStatusLine(view: View, formatter: CardFormatter): string {
  const { trumpCard, bankSize, opponentSize } = view;
  const trump = bankSize > 0 ? formatter.formatCard(trumpCard) : formatter.formatSuit(trumpCard.suit);
  const fields = [
    `Trump: ${trump} (${SUIT_NAMES[trumpCard.suit]})`,
    `Bank: ${bankSize}`,
    `Computer holds ${formatCount(opponentSize, "card")}`,
  ];
  return fields.map(preventBreaks).join("   ");
}

/** Formats the computer's cards, as far as they are known. */
export function formatOpponentHand({ opponentKnown, opponentSize }: View, formatter: CardFormatter): string {
  const heading = opponentKnown.length === opponentSize ? "Computer's hand:" : "Known to be the computer's:";
  return formatter.formatCardList(heading, opponentKnown.toSorted(compareBySuit));
}

export function formatPrompt(view: View, legalCards: List<KozelGameCard>, formatter: CardFormatter): string {
  const { leading, hand, tricks } = view;
  if (tricks.length === 0) return "Lead any card: ";
  const enterAction = leading ? "Enter to end the round:" : "Enter to take:";
  if (legalCards.size === 0)
    return `${leading ? "Nothing can be added" : "No card of yours beats it"}. Press ${enterAction} `;
  const choices = legalCards.size === hand.length ? "any card" : formatter.formatCards(legalCards).join(" ");
  return `${leading ? "Add" : "Beat it with"} ${choices}, ${preventBreaks(`or press ${enterAction}`)} `;
}

/** Formats a grid of the known location of each card. Below GRID_WIDTH `columns`, it abbreviates the labels. */
export function formatCardLocations(view: View, formatter: CardFormatter, columns = Infinity): string {
  const cellWidth = columns < GRID_WIDTH ? 3 : 6;
  const abbreviate = (label: string): string => label.slice(0, cellWidth - 1);
  const { hand, opponentKnown, table, discards, trumpCard } = view;
  // A later location replaces an earlier one, which matters once the face-up trump is drawn.
  const locations = { bank: [trumpCard], you: hand, comp: opponentKnown, table, gone: discards };
  const labels = new Map<string, string>();
  for (const [label, cards] of Object.entries(locations))
    for (const card of cards) labels.set(`${card}`, label);
  const formatRow = (label: string, cells: readonly string[]): string =>
    `${label}  ${cells.map((cell) => abbreviate(cell).padEnd(cellWidth)).join("")}`.trimEnd();
  const rows = SUITS.map((suit) => {
    const cells = RANKS.map((rank) => labels.get(rank + suit) ?? ".");
    return formatRow(formatter.formatSuit(suit), cells);
  });
  const legend =
    columns < GRID_WIDTH
      ? "yo: yours, co: the computer's, ta: on the table, go: discarded, ba: face up in the bank, a dot: not seen"
      : "comp: the computer has it   gone: discarded   bank: face up   . not seen";
  return [formatRow(" ", RANKS), ...rows, legend].join("\n");
}
