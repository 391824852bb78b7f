import { parseCard } from "../../../src";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { validateMove } from "../../../src/kozel/text/validateMove";

test.each([
  ["not held", "6♣ is not in your hand", "6♣ is not in the computer's hand"],
  ["must lead", "you must lead", "the computer must lead"],
  ["cannot take", "this round is your lead", "this round is the computer's lead"],
  ["defender is out", "as the computer has no cards", "as you have no cards"],
])("the message for '%s' names the right player", (reason, ...messages) => {
  messages.forEach((message, currentSeat) => {
    const record = { currentSeat, findIllegalMoveReason: () => reason, getView: () => ({ table: [] }) };
    expect(() => validateMove(record, parseCard("6c"), new CardFormatter())).toThrow(message);
  });
});
