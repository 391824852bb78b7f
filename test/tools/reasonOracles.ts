// An oracle for each kind of sentence. It checks the claim by enumerating the computer's possible replies, with
// rules of its own on cards as text, and shares no code with the finders.

import type { GameRecord, Hint, Move, View } from "../../src";
import type { ReasonKind } from "../../src/kozel/coach/reasons/finders";

const RANKS = "6 7 8 9 10 J Q K A".split(" ");
const DECK = RANKS.flatMap((rank) => [..."♣♦♥♠"].map((suit) => rank + suit));
/** In cards: the largest endgame whose result is checked by plain minimax. */
const MAX_MINIMAX_SIZE = 8;

const getRank = (card: string) => RANKS.indexOf(card.slice(0, -1));
const areSameCards = (a: string[], b: string[]) => `${a.toSorted()}` === `${b.toSorted()}`;

/** What the user can see, and the two moves. A move that ends the round is "take" or "done". */
function describeTable(view: View, best: string, other: string) {
  const [hand, table, known, discards] = [view.hand, view.table, view.opponentKnown, view.discards].map(
    (cards) => cards.map(String),
  );
  const faceUp = `${view.trumpCard}`;
  const visible = [...hand, ...table, ...discards, ...(view.bankSize > 0 ? [faceUp] : [])];
  const possible =
    known.length === view.opponentSize ? known : DECK.filter((card) => !visible.includes(card));
  const isTrump = (card: string) => card.endsWith(view.trumpCard.suit);
  const isPlain = (card: string) => hand.concat(possible, table).includes(card) && !isTrump(card);
  const beats = (card: string, lead: string) =>
    card.at(-1) === lead.at(-1) ? getRank(card) > getRank(lead) : isTrump(card);
  /** The cards that the computer could play after `move`. */
  const listReplies = (move: string) => {
    if (!hand.includes(move)) return [];
    if (view.leading) return possible.filter((card) => beats(card, move));
    return possible.filter(
      (card) => hand.length > 1 && [move, ...table].some((each) => getRank(each) === getRank(card)),
    );
  };
  /** Deals the bank to a leader's hand of `userSize`, and returns how many cards the user gets. */
  const countDraws = (userSize: number) => {
    let count = 0;
    while (userSize + count < 6 && count < view.bankSize) count++;
    return count;
  };
  const countRank = (cards: string[], move: string) =>
    cards.filter((card) => getRank(card) === getRank(move)).length;
  return {
    view,
    best,
    other,
    hand,
    table,
    known,
    possible,
    faceUp,
    isTrump,
    isPlain,
    beats,
    listReplies,
    countDraws,
    countRank,
  };
}

type Table = ReturnType<typeof describeTable>;
/** `plies` is each move of the printed win, with the view of its player. */
type Oracle = (table: Table, cards: string[], plies: { view: View; move: string }[]) => boolean;

const drawsWholeBank = (t: Table, playedCount: number) =>
  t.view.leading && t.countDraws(t.hand.length - playedCount) === t.view.bankSize;

const isNewRankAdd = (t: Table, cards: string[]) =>
  !t.view.leading &&
  t.countRank(t.table, t.other) === 0 &&
  cards.every(
    (card) =>
      t.listReplies(t.other).includes(card) &&
      !t.listReplies(t.best).includes(card) &&
      getRank(card) === getRank(t.other),
  );

const canFollow = (t: Table, cards: string[]) =>
  t.table.length === 0 &&
  t.view.opponentSize > 1 &&
  t.countRank(t.hand, t.other) < t.countRank(t.hand, t.best) &&
  cards.every((card) => card !== t.best && t.hand.includes(card) && getRank(card) === getRank(t.best));

const ORACLES: Record<ReasonKind, Oracle> = {
  "later beat": (t, [card, lead], plies) =>
    card === t.other &&
    plies
      .slice(1)
      .some(
        ({ view, move }) =>
          view.seat === t.view.seat && !view.leading && move === card && `${view.table.at(-1)}` === lead,
      ),
  "draws trump": (t, [card]) =>
    card === t.faceUp &&
    t.other === "done" &&
    drawsWholeBank(t, 1) &&
    t.countDraws(t.hand.length) === t.view.bankSize - 1,
  "pair draws trump": (t, [partner]) =>
    canFollow(t, [partner]) && t.countRank(t.hand, t.other) === 1 && drawsWholeBank(t, 2),
  "plain card suffices": (t) => t.isTrump(t.other) && t.isPlain(t.best),
  "lower trump suffices": (t) => t.isTrump(t.best) && t.beats(t.other, t.best),
  "take gains trumps": (t, cards) => t.best === "take" && areSameCards(cards, t.table.filter(t.isTrump)),
  "cheap take": (t, cards) =>
    t.best === "take" &&
    t.isTrump(t.other) &&
    areSameCards(cards, t.table) &&
    cards.length <= 3 &&
    cards.every(t.isPlain),
  "gives trumps": (t, cards) =>
    t.best === "done" &&
    (t.hand.length > 1 || t.view.bankSize > 0) &&
    areSameCards(cards, t.table.filter(t.isTrump)),
  "stop keeps trump": (t) => t.best === "done" && t.isTrump(t.other),
  "unbeatable lead": (t) =>
    t.view.leading &&
    t.hand.includes(t.best) &&
    t.listReplies(t.best).length === 0 &&
    (t.other === "done" || t.listReplies(t.other).length > 0),
  "forces trump": (t) =>
    t.view.leading &&
    t.isPlain(t.best) &&
    t.listReplies(t.best).length > 0 &&
    t.listReplies(t.best).every(t.isTrump) &&
    (t.other === "done" || t.listReplies(t.other).some(t.isPlain)),
  "trump keeps attack": (t) =>
    t.other === "done" &&
    t.hand.length > 1 &&
    t.listReplies(t.best).length > 0 &&
    t.listReplies(t.best).every((card) => t.isTrump(t.best) && t.isTrump(card)),
  "known beat": (t, [card]) =>
    t.view.leading && t.known.includes(card) && t.isPlain(card) && t.listReplies(t.other).includes(card),
  "rank on table": (t, cards) => isNewRankAdd(t, cards) && t.countRank(t.table, t.best) > 0,
  "rank unavailable": (t, cards) => isNewRankAdd(t, cards) && t.countRank(t.possible, t.best) === 0,
  "known add": (t, cards) =>
    isNewRankAdd(t, cards) &&
    cards.every((card) => t.known.includes(card)) &&
    t.countRank(t.known, t.best) === 0,
  "rank scarce": (t, cards) =>
    isNewRankAdd(t, cards) && t.countRank(t.possible, t.best) < t.countRank(t.possible, t.other),
  "costly add": (t, cards) =>
    t.best === "take" &&
    cards.every(
      (lead) =>
        t.listReplies(t.other).includes(lead) &&
        t.hand.every((card) => card === t.other || t.isTrump(card) || !t.beats(card, lead)),
    ),
  "lower card suffices": (t) => t.isPlain(t.best) && t.isPlain(t.other) && getRank(t.other) > getRank(t.best),
  "has follow-up": canFollow,
  "sheds card": (t, [card]) => t.other === "done" && card === t.best && t.hand.includes(card),
  "avoids take": (t, cards) => t.other === "take" && t.isPlain(t.best) && cards.length === t.table.length,
  "wins lead": (t) => t.other === "take" && (t.hand.length > 1 || t.view.bankSize > 0),
  "final leads": (t, cards, plies) => {
    const ending = plies.slice(1 - 2 * cards.length);
    const { view } = ending[ending.length - 1];
    const isForcedTake = (reply: View) =>
      !reply.leading && !reply.hand.some((card) => t.beats(`${card}`, `${reply.table.at(-1)}`));
    const isAsStated = ending.every((ply, index) =>
      index % 2 === 0 ? ply.view.leading && ply.move === cards[index / 2] : isForcedTake(ply.view),
    );
    return isAsStated && view.seat === t.view.seat && view.hand.length === 1 && view.bankSize === 0;
  },
  "final beats": (t, cards, plies) => {
    const { view, move } = plies[plies.length - 1];
    const beatCards = [...view.table.map(String), move].filter((_, index) => index % 2 === 1);
    return (
      view.seat === t.view.seat &&
      !view.leading &&
      view.hand.length === 1 &&
      `${beatCards.slice(-cards.length)}` === `${cards}`
    );
  },
};

export const REASON_KINDS = Object.keys(ORACLES);

/** Whether the reason of `kind` and `cards` is true of `best` and `other` in `record`, where the printed win is `line`. */
export function isReasonTrue(
  kind: ReasonKind,
  cards: readonly unknown[],
  record: GameRecord,
  [best, other]: readonly Move[],
  line: readonly Move[],
): boolean {
  const plies = line.map((move, index) => ({
    view: record.withMoves(line.slice(0, index)).getView(),
    move: `${move}`,
  }));
  return ORACLES[kind](describeTable(record.getView(), `${best}`, `${other}`), cards.map(String), plies);
}

const listMoves = (record: GameRecord): Move[] =>
  ([...record.getLegalCards(), "take", "done"] as Move[]).filter(
    (move) => !record.findIllegalMoveReason(move),
  );

/** Plain minimax. */
function isForcedWin(record: GameRecord, move: Move): boolean {
  const child = record.withMove(move);
  if (child.winner !== undefined) return child.winner === record.currentSeat;
  return !listMoves(child).some((reply) => isForcedWin(child, reply));
}

/** Whether the explanation is true apart from its reason: that a move is forced, that a win is legal, and who wins a small endgame. */
export function isVerdictTrue(record: GameRecord, { best, why }: Hint): boolean {
  const { hand, table, opponentSize, bankSize } = record.getView();
  const isSmall = hand.length + table.length + opponentSize + bankSize <= MAX_MINIMAX_SIZE;
  const hasResult = (position: GameRecord, move: Move, isWin: boolean) =>
    !isSmall || isForcedWin(position, move) === isWin;
  if (why.kind === "only move") return listMoves(record).length === 1;
  if (why.kind === "also wins")
    return hasResult(record, best.move, true) && hasResult(record, why.rival, true);
  if (why.kind !== "refuted" && why.kind !== "lost") return true;
  const move = why.kind === "lost" ? best.move : why.rival;
  const isLegalLoss =
    record.withMoves([move, ...why.line.map((ply) => ply.move)]).winner !== record.currentSeat;
  if (why.kind === "refuted") return isLegalLoss && hasResult(record, move, false);
  const isLost = listMoves(record).every((each) => hasResult(record, each, false));
  return isLegalLoss && isLost && why.slips.every((slip) => hasResult(record.withMove(move), slip, false));
}
