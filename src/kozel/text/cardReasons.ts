// A reason about particular cards, as a sentence with no capital or full stop.

import type { CardReason } from "../coach/types";
import type { Move } from "../rules/types";
import { formatCardNames, formatGerund, type TextContext } from "./movePhrases";

export function formatCardReason(
  { kind, cards }: CardReason,
  better: Move,
  rival: Move,
  context: TextContext,
): string {
  const { formatter } = context;
  const names = formatCardNames(cards, context);
  const [betterName, rivalName] = [better, rival].map(formatter.formatMove);
  const [betterGerund, rivalGerund] = [better, rival].map((move) => formatGerund(move, context));
  const isRankOnTable =
    typeof better !== "string" && context.view.table.some(({ rank }) => rank === better.rank);
  const safeText = isRankOnTable ? `, while the rank of ${betterName} is on the table already` : "";
  switch (kind) {
    case "could add":
      return `${rivalName} lets the computer add ${names}, which it holds${safeText}`;
    case "may add":
      return `${rivalName} puts a new rank on the table, so the computer could add ${formatCardNames(cards, context, "or")}${safeText}`;
    case "could beat":
      return `the computer is known to hold ${names}, which beats ${rivalName} without a trump`;
    case "only trumps beat":
      if (cards[0].isTrump())
        return `the computer must spend a higher trump on ${names}, or pick everything up`;
      return `the computer can have no higher ${formatter.formatSuit(cards[0].suit)}, so it must trump ${names} or take`;
    case "few beat":
      return `only ${formatCardNames(cards, context, "or")} could beat ${betterName} without a trump`;
    case "needs follow-up":
      return `if ${rivalName} is beaten, you have to add ${names} to make the most of it`;
    case "unbeatable":
      return `the computer cannot beat ${names}, so ${betterGerund} makes it take and keeps you the lead`;
    case "can follow":
      return `if the computer beats ${betterName} with ${formatter.formatCard(cards[0])}, you can add ${formatCardNames(cards.slice(1), context)} before it gets to lead`;
    case "forces out":
      return `${betterName} makes the computer give up the trump ${names}, or take`;
    case "needed":
      return `you need ${rivalName} later, to beat ${formatter.formatCard(cards[1])}`;
    case "discards":
      return `${betterGerund} discards ${names}, which ${rivalGerund} lets the computer pick up`;
    case "lets shed":
      return `${rivalGerund} lets the computer get rid of ${names} too`;
    case "sheds":
      return `play ${names} now, so that you are not left with it at the end`;
    case "wins the lead":
      return `${betterGerund} stops the attack and wins you the lead`;
    case "runs out":
      return `in the win, you come to lead ${formatCardNames(cards.slice(0, -1), context)}, which the computer cannot beat, and go out with ${formatter.formatCard(cards[cards.length - 1])}`;
    case "beats out":
      return `in the win, you have an answer to each of its last leads, and go out by beating with ${names}`;
  }
}
