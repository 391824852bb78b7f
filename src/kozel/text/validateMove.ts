// The message for each kind of illegal move.

import { Refusal } from "../../util/errors";
import type { GameRecord, IllegalMoveReason } from "../rules/GameRecord";
import { type Move, USER } from "../rules/types";
import type { CardFormatter } from "./CardFormatter";

/** Throws a Refusal that names the cause, unless `move` is legal in `record`. */
export function validateMove(record: GameRecord, move: Move, formatter: CardFormatter): void {
  const reason = record.findIllegalMoveReason(move);
  if (reason === undefined) return;
  const card = formatter.formatMove(move);
  const lead = record.getView().table.at(-1);
  const isUser = record.currentSeat === USER;
  const possessive = isUser ? "your" : "the computer's";
  const beaters = !lead || lead.isTrump() ? "trump" : `${formatter.formatSuit(lead.suit)} or a trump`;
  const messages: Record<IllegalMoveReason, string> = {
    over: "the game is over",
    "not held": `${card} is not in ${possessive} hand`,
    "must lead": `${isUser ? "you" : "the computer"} must lead a card to open the round`,
    "cannot take": `only the defender can take, and this round is ${possessive} lead`,
    "cannot be done": "only the leader can be done; beat the lead or type take",
    "defender is out": `no lead may be added, as ${isUser ? "the computer has" : "you have"} no cards`,
    "no matching rank": `${card} does not match the rank of any card on the table`,
    "does not beat": `${card} does not beat ${lead && formatter.formatCard(lead)}, which needs a higher ${beaters}`,
  };
  throw new Refusal(messages[reason]);
}
