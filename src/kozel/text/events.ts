// Formats the events of a game.

import { formatCount } from "../../util/strings";
import { validateArgument } from "../../util/validation";
import { wrapProse } from "../../util/wrapText";
import { type KozelEvent, USER } from "../rules/types";
import { CardFormatter } from "./CardFormatter";

const FIRST_LEAD_REASONS = {
  chosen: "as you chose",
  "lowest trump": "for holding the lowest trump",
  "no trumps": "as neither player holds a trump",
};

function formatEvent(event: KozelEvent, formatter: CardFormatter): string {
  const isUser = event.seat === USER;
  const formatAction = (verb: string): string => (isUser ? `You ${verb}` : `Computer ${verb}s`);
  switch (event.kind) {
    case "first":
      return `The first lead goes to ${isUser ? "you" : "the computer"}, ${FIRST_LEAD_REASONS[event.reason]}.`;
    case "round":
      return `\nRound ${event.round}: ${isUser ? "your" : "the computer's"} lead`;
    case "lead":
      return `${formatAction("lead")} ${formatter.formatCard(event.card)}`;
    case "beat":
      return `${formatAction("beat")} ${formatter.formatCard(event.lead)} with ${formatter.formatCard(event.card)}`;
    case "take":
      return formatter.formatCardList(formatAction("take"), event.cards);
    case "end":
      return `${formatAction("end")} the round`;
    case "resign":
      return formatAction("resign");
    case "draw":
      return formatter.formatCardList(formatAction("draw"), event.cards);
    case "hidden draw":
      return `${formatAction("draw")} ${formatCount(event.count, "card")}`;
    case "win": {
      if (!isUser) return "Computer wins! You are the goat: get under the table and say mmme-e-e-e";
      const hand = event.loserHand.toSorted((a, b) => a.compareSuit(b) || a.compareRank(b));
      return `You win! The computer is the goat, and says mmme-e-e-e\n${formatter.formatCardList("It still holds", hand)}`;
    }
  }
}

export function formatEvents(events: readonly KozelEvent[], formatter: CardFormatter): string {
  return events.map((event) => formatEvent(event, formatter)).join("\n");
}

/** Formats one event as the console prints it, without colour. */
export function describeEvent(event: KozelEvent): string {
  const text = event?.kind && formatEvent(event, new CardFormatter());
  validateArgument("event", event, text !== undefined, "an event of a game");
  return wrapProse(text);
}
