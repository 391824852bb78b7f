// A reason about particular cards, as a sentence with no capital or full stop.

import { formatList } from "../../util/strings";
import { listSameRank } from "../coach/tacticalReasons";
import type { CardReason } from "../coach/types";
import type { Cards, Move } from "../rules/types";
import { describeCard, formatCardNames, formatGerund, type TextContext } from "./movePhrases";

/** Says what the user could do about the added `leads` after playing `rival`, unless a plain card answers one. */
function formatDefence(leads: Cards, rival: Move, { view }: TextContext): string {
  const beats = view.hand.filter((card) => card !== rival && leads.some((lead) => card.beats(lead)));
  const pronoun = leads.length > 1 ? "them" : "it";
  if (beats.length === 0) return `, and you could not beat ${pronoun}`;
  return beats.every((card) => card.isTrump()) ? `, and you could beat ${pronoun} only with a trump` : "";
}

function formatAddedLeads(
  { kind, cards }: CardReason,
  better: Move,
  rival: Move,
  context: TextContext,
): string {
  const [betterName, rivalName] = [better, rival].map(context.formatter.formatMove);
  const isRankOnTable = (move: Move): boolean => listSameRank(context.view.table, move).length > 0;
  const cause = isRankOnTable(cards[0])
    ? `${formatGerund(rival, context)} lets the attack go on`
    : `${rivalName} puts a new rank on the table`;
  const addedText =
    kind === "could add"
      ? `can add ${formatCardNames(cards, context)} from its hand`
      : `may add ${formatCardNames(cards, context, "or")}`;
  const safeText = isRankOnTable(better) ? `. The rank of ${betterName} is on the table already` : "";
  return `${cause}, so the computer ${addedText}${formatDefence(cards, rival, context)}${safeText}`;
}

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
  const describeCards = (ownCards: Cards): string =>
    formatList(
      ownCards.map((card) => describeCard(card, context)),
      "and",
    );
  switch (kind) {
    case "could add":
    case "may add":
      return formatAddedLeads({ kind, cards }, better, rival, context);
    case "could beat":
      return `the computer is known to hold ${names}, which beats ${rivalName} without a trump`;
    case "may beat":
      return `the computer may beat ${rivalName} without a trump, with ${formatCardNames(cards, context, "or")}`;
    case "only trumps beat":
      if (cards[0].isTrump())
        return `the computer must spend a higher trump on ${names}, or pick everything up`;
      return `the computer can have no higher ${formatter.formatSuit(cards[0].suit)}, so it must trump ${names} or take`;
    case "few beat":
      return `only ${formatCardNames(cards, context, "or")} could beat ${betterName} without a trump`;
    case "has follow-up":
      return `${betterName} starts a longer attack: if it is beaten, you can add ${describeCards(cards)}`;
    case "needs follow-up":
      return `if ${rivalName} is beaten, you may have to add ${describeCards(cards)} to make the most of it`;
    case "unbeatable":
      return `the computer cannot beat ${names}, so ${betterGerund} makes it take and keeps you the lead`;
    case "can follow":
      return `if the computer beats ${betterName} with ${formatter.formatCard(cards[0])}, you can add ${describeCards(cards.slice(1))} before it gets to lead`;
    case "forces out":
      return `${betterName} makes the computer give up the trump ${names}, or take`;
    case "needed":
      return `you need ${rivalName} later, to beat ${formatter.formatCard(cards[1])}`;
    case "discards":
      return `${betterGerund} discards ${names}, which ${rivalGerund} lets the computer pick up`;
    case "lets shed":
      return `${rivalGerund} lets the computer get rid of ${names}${better === "done" ? " too" : `, which cannot beat ${betterName}`}`;
    case "sheds":
      if (context.view.hand.length === 1) return `${names} is your last card, so play it and go out`;
      return `play ${names} now, so that you are not left with it at the end`;
    case "wins the lead":
      return `${betterGerund} stops the attack and wins you the lead`;
    case "runs out":
      return `in the win, you come to lead ${formatCardNames(cards.slice(0, -1), context)}, which the computer cannot beat, and go out with ${formatter.formatCard(cards[cards.length - 1])}`;
    case "beats out":
      return `in the win, you have an answer to each of its last leads, and go out by beating with ${names}`;
  }
}
