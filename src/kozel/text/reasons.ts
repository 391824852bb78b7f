// The sentence of each kind of reason. Its finder in coach/reasons has compared the cards, and these only name them.

import { formatCount, formatList } from "../../util/strings";
import type { Finding, ReasonKind } from "../coach/reasons/finders";
import { RANKS } from "../rules/Card";
import type { Move } from "../rules/types";
import { formatGerund, type TextContext } from "./movePhrases";

/** The words from which a sentence is made. */
interface Phrases {
  /** The cards of the finding, each by itself, and as a list. */
  readonly names: readonly string[];
  readonly all: string;
  readonly any: string;
  /** Each move as a card and as a gerund, such as "9♦" and "leading 9♦". */
  readonly best: string;
  readonly playingBest: string;
  readonly other: string;
  readonly playingOther: string;
  /** The ranks of the two moves, such as "nine". */
  readonly bestRank: string;
  readonly otherRank: string;
  readonly bestSuit: string;
  readonly wholeBank: string;
}

/** In the order of RANKS. */
const RANK_NAMES = ["six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"];

const addArticle = (noun: string): string => `${/^[ae]/.test(noun) ? "an" : "a"} ${noun}`;
const nameTrumps = ({ names, all }: Phrases): string => `the trump${names.length > 1 ? "s" : ""} ${all}`;
const describeNewRank = (p: Phrases): string =>
  `${p.playingOther} puts ${addArticle(p.otherRank)} on the table`;

/** A full stop separates two sentences. The caller adds the capital after it, and the last full stop. */
const SENTENCES: Record<ReasonKind, (phrases: Phrases) => string> = {
  "later beat": (p) => `you need ${p.other} later, to beat ${p.names[1]}`,
  "draws trump": (p) =>
    `play ${p.best} too, and you draw ${p.wholeBank}. ${p.playingOther} now draws you one card too few`,
  "pair draws trump": (p) =>
    `if ${p.best} is beaten, add ${p.names[0]}, and you draw ${p.wholeBank}. You have no second ${p.otherRank} to follow ${p.other}`,
  "plain card suffices": (p) => `${p.playingOther} spends a trump, when the plain ${p.best} would do`,
  "lower trump suffices": (p) =>
    `${p.playingOther} spends a higher trump than you need to: ${p.best} would do`,
  "take gains trumps": (p) =>
    `taking picks up ${nameTrumps(p)} and keeps your ${p.other}, which beating would spend`,
  "cheap take": (p) =>
    `${p.playingOther} spends a trump, and taking costs you only ${p.names.length > 1 ? formatCount(p.names.length, "plain card") : `one card, ${p.all}`}`,
  "gives trumps": (p) =>
    `after ${p.playingOther}, the computer can take the table and get ${nameTrumps(p)}, which ending the round discards`,
  "stop keeps trump": (p) => `${p.playingOther} gives up a trump, which ending the round keeps`,
  "unbeatable lead": (p) =>
    `the computer cannot beat ${p.best}, so it must take, and you keep the lead. ${p.other === "done" ? "Ending the round gives it the lead" : `It may beat ${p.other}`}`,
  "forces trump": (p) =>
    `the computer can have no higher ${p.bestSuit}, so it must trump ${p.best} or take. ${p.other === "done" ? "Ending the round spares it that" : `It may beat ${p.other} without a trump`}`,
  "trump keeps attack": (p) =>
    `the computer needs a higher trump to beat ${p.best}, or it takes and you keep the lead. Ending the round gives it the lead`,
  "known beat": (p) =>
    `${p.playingOther} lets the computer get rid of its ${p.all}, without spending a trump`,
  "rank on table": (p) =>
    `${describeNewRank(p)}, so the computer may add ${p.any}. ${p.best} is safer, as ${addArticle(p.bestRank)} is there already`,
  "rank unavailable": (p) =>
    `${describeNewRank(p)}, so the computer may add ${p.any}. ${p.best} is safer, as the computer can have no ${p.bestRank}`,
  "known add": (p) =>
    `${describeNewRank(p)}, and the computer holds ${p.all} to add. It is not known to hold ${addArticle(p.bestRank)}`,
  "rank scarce": (p) =>
    `${describeNewRank(p)}, so the computer may add ${p.any}. ${p.best} is safer, as the computer can have fewer cards of that rank`,
  "costly add": (p) =>
    `after ${p.playingOther}, the computer may add ${p.any}, which no plain card of yours beats. Taking stops the attack`,
  "lower card suffices": (p) =>
    `${p.playingOther} spends a higher card than ${p.best}, and leaves you the lower one to defend with`,
  "has follow-up": (p) =>
    `if ${p.best} is beaten, you can add ${p.any}. ${p.playingOther} gives you less to add`,
  "sheds card": (p) => `${p.playingOther} leaves you with ${p.all}, which you can get rid of now`,
  "avoids take": (p) =>
    `taking adds ${formatCount(p.names.length, "card")} to your hand, and ${p.playingBest} gets rid of one`,
  "wins lead": (p) =>
    `taking leaves the computer the lead. After ${p.playingBest}, you lead next unless it adds a card`,
  "final leads": (p) =>
    p.names.length > 1
      ? `in the win, you end by leading ${formatList(p.names.slice(0, -1), "and")}, which the computer cannot beat, and then ${p.names.at(-1)}`
      : `in the win, you get to lead your last card, ${p.all}, and that wins at once`,
  "final beats": (p) =>
    `in the win, you go out by beating its last ${p.names.length > 1 ? "leads" : "lead"} with ${p.all}`,
};

/** Returns one or two sentences, which follow a label and so do not start with a capital. */
export function formatFinding(
  { kind, cards }: Finding,
  best: Move,
  alternative: Move,
  context: TextContext,
): string {
  const { view, formatter } = context;
  const names = formatter.formatCards(cards);
  const nameRank = (move: Move): string =>
    typeof move === "string" ? "" : RANK_NAMES[RANKS.indexOf(move.rank)];
  const text = SENTENCES[kind]({
    names,
    all: formatList(names, "and"),
    any: formatList(names, "or"),
    best: formatter.formatMove(best),
    playingBest: formatGerund(best, context),
    other: formatter.formatMove(alternative),
    playingOther: formatGerund(alternative, context),
    bestRank: nameRank(best),
    otherRank: nameRank(alternative),
    bestSuit: typeof best === "string" ? "" : formatter.formatSuit(best.suit),
    wholeBank: `the last ${view.bankSize} cards, with the face-up ${formatter.formatCard(view.trumpCard)}`,
  });
  return `${text.replace(/(?<=\. )[a-z]/, (letter) => letter.toUpperCase())}.`;
}
