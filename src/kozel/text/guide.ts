// The guide's page, as text for the prompt.

import { readFileSync } from "node:fs";
import { Card, type Rank, type Suit } from "../rules/Card";
import type { CardFormatter } from "./CardFormatter";

export function formatGuide(formatter: CardFormatter): string {
  // package.json maps this specifier, because tsc does not copy a page to dist.
  const page = readFileSync(require.resolve("#guide"), "utf8");
  return page
    .replace(/^# |\*\*|`/gm, "")
    .replace(/(10|[6-9JQKA])?([♣♦♥♠])/g, (_, rank: Rank | undefined, suit: Suit) =>
      rank ? formatter.formatCard(new Card(rank, suit)) : formatter.formatSuit(suit),
    )
    .replaceAll("\n\n", "\n")
    .trimEnd();
}
