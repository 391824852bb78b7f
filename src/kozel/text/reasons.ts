import { formatCount, formatList } from "../../util/strings";
import type { Outcome, Quantity, Reason } from "../coach/types";
import type { Move, View } from "../rules/types";
import type { CardFormatter } from "./CardFormatter";

/** The position that a text is about, and the formatter of its cards. */
export type Context = { readonly view: View; readonly formatter: CardFormatter };

const MEASUREMENT_TEXTS: Record<Outcome | Quantity, string> = {
  "they take": "the computer takes and you lead again",
  "you take": "you end up taking",
  "they spend a trump": "the computer gives up a trump",
  "you spend a trump": "you give up a trump this round",
  "they shed several": "the computer gets rid of two cards or more",
  "you shed several": "you get rid of two cards or more",
  "you draw the trump": "you get the face-up trump",
  "you lead the endgame": "you lead first once the bank is empty",
  "your trumps": "you hold more trumps",
  "their trumps": "the computer holds fewer trumps",
  "your weak cards": "you hold fewer weak cards (plain 6 to 10)",
  "your cards": "you have fewer cards to get rid of",
};

/** Returns a clause that says why `better` is preferable to `rival`. */
export function formatReason(reason: Reason, better: Move, rival: Move, context: Context): string {
  const { view, formatter } = context;
  const rivalName = formatter.formatMove(rival);
  const cards = formatList(formatter.formatCards("cards" in reason ? reason.cards : []), "and");
  const suit = "card" in reason && formatter.formatSuit(reason.card.suit);
  const otherwise = rival === "take" ? "if you take" : rival === "done" ? "if you stop" : `with ${rivalName}`;
  switch (reason.kind) {
    case "keeps": {
      if (typeof better !== "string" && (!reason.card.isTrump() || better.suit === reason.card.suit))
        return `you part with the lower card, and keep ${rivalName} to beat something stronger`;
      if (!reason.card.isTrump()) return `you keep ${rivalName}, a high card that you can defend with`;
      const isOnlyTrump = view.hand.filter((card) => card.isTrump()).length === 1;
      return `you keep ${isOnlyTrump ? "your only trump" : "the trump"} ${rivalName}, which beats any plain card`;
    }
    case "sheds":
      return "you get rid of a weak card while its rank is on the table";
    case "discards":
      return `you discard the computer's ${cards} for good, which it would get back by taking`;
    case "can follow":
      return `you can add ${cards} in the same round if it is beaten`;
    case "could beat":
      return `the computer is known to hold ${cards}, which would beat ${rivalName} without a trump`;
    case "only trumps beat":
      return `the computer must trump or take, as it can have no higher ${suit}`;
    case "could add":
      return `you stop the computer adding its known ${cards}, which ${rivalName} would allow`;
    case "no rank to add":
      return `the computer gets no new rank to add, which ${rivalName} might give it`;
    case "picks up trumps":
      return `you gain the trump${reason.cards.length > 1 ? "s" : ""} ${cards} from the table`;
    case "keeps a set":
    case "makes a set":
      return `you ${reason.kind === "keeps a set" ? "still" : "then"} hold ${cards}, which can be led in one round`;
    case "avoids taking":
      return `you can still win the lead, and avoid picking up ${formatCount(reason.cards.length, "card")}`;
    case "counted": {
      const [share, rivalShare] = [reason.share, reason.rivalShare].map((value) => Math.round(100 * value));
      return `in ${share}% of trial deals ${MEASUREMENT_TEXTS[reason.outcome]}, against ${rivalShare}% ${otherwise}`;
    }
    case "averaged": {
      const means = `${reason.mean.toFixed(1)} on average, against ${reason.rivalMean.toFixed(1)}`;
      return `${MEASUREMENT_TEXTS[reason.quantity]} when the bank runs out: ${means} ${otherwise}`;
    }
  }
}
