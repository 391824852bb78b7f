// Reasons in an endgame, which are read from the two hands and from the variations that the solver proved.

import type { CardCodec } from "../rules/CardCodec";
import { type CardId, type CardSet, LOWEST_TRUMP, NO_CARD } from "../rules/CardSet";
import { BEATER_MASKS, END_ROUND, getOtherSeat, type MoveId, type Position, TRUMPS } from "../rules/Position";
import type { CardReason } from "./types";

/** A move and the plies that follow it. */
type Variation = readonly MoveId[];
/** A falsy value is a reason that does not hold. */
type OptionalReason = readonly [CardReason["kind"], readonly CardId[]] | false;

function listPlies(start: Position, variation: Variation): { position: Position; move: MoveId }[] {
  let position = start;
  return variation.map((move) => {
    const ply = { position, move };
    position = position.withMove(move);
    return ply;
  });
}

function listBeats({ hands, leader }: Position, lead: CardId): CardSet {
  return hands[getOtherSeat(leader)].intersection(BEATER_MASKS[lead]);
}

function canBeBeaten(position: Position, lead: CardId): boolean {
  return !listBeats(position, lead).isEmpty();
}

/** Returns the cards of the first round of `variation`. */
function getFirstRound(variation: Variation): Variation {
  return variation.includes(END_ROUND) ? variation.slice(0, variation.indexOf(END_ROUND)) : variation;
}

/** The rival's card, if the win uses it later to beat a lead, and that lead. */
function findLaterUse(position: Position, win: Variation, rival: MoveId): OptionalReason {
  const plies = listPlies(position, win);
  const index = plies.findIndex(({ move }) => move === rival && move !== END_ROUND);
  if (index < 0) return false;
  const { currentSeat, openLead } = plies[index].position;
  const roundEnd = plies.slice(index).find(({ move }) => move === END_ROUND);
  const isTakenBack = roundEnd !== undefined && roundEnd.position.openLead !== NO_CARD;
  return (
    currentSeat === position.currentSeat &&
    openLead !== NO_CARD &&
    !isTakenBack && ["needed", [rival, openLead]]
  );
}

function listLeaderReasons(position: Position, win: Variation, refutation: Variation): OptionalReason[] {
  const [best, reply = END_ROUND] = win;
  const [rival, rivalReply] = refutation;
  if (best === END_ROUND) {
    const tableBeats = [...position.table].filter((card) => TRUMPS.has(card));
    return [
      rivalReply === END_ROUND && ["discards", tableBeats.length > 0 ? tableBeats : [...position.table]],
      findLaterUse(position, win, rival),
      rivalReply < END_ROUND && ["lets shed", [rivalReply]],
    ];
  }
  const addedCards = getFirstRound(win).filter((_, index) => index > 0 && index % 2 === 0);
  return [
    !canBeBeaten(position, best) &&
      (rival === END_ROUND || canBeBeaten(position, rival)) && ["unbeatable", [best]],
    findLaterUse(position, win, rival),
    reply !== rivalReply && reply !== END_ROUND && TRUMPS.has(reply) && ["forces out", [reply]],
    addedCards.length > 0 && ["can follow", [reply, ...addedCards]],
    rivalReply < LOWEST_TRUMP &&
      listBeats(position, best).getLowest() >= LOWEST_TRUMP && ["only trumps beat", [best]],
    rival === END_ROUND && ["sheds", [best]],
    rivalReply < END_ROUND && !BEATER_MASKS[best].has(rivalReply) && ["lets shed", [rivalReply]],
  ];
}

function listDefenderReasons(position: Position, win: Variation, refutation: Variation): OptionalReason[] {
  const [best] = win;
  const [rival, rivalReply = END_ROUND] = refutation;
  const isNewLead =
    rival !== END_ROUND &&
    rivalReply !== END_ROUND &&
    (best === END_ROUND || !position.withMove(best).generateMoves().has(rivalReply));
  const roundLength = getFirstRound(win).length;
  return [
    isNewLead && ["could add", [rivalReply]],
    findLaterUse(position, win, rival),
    rival === END_ROUND && roundLength % 2 === 1 && roundLength < win.length && ["wins the lead", [best]],
    rival === END_ROUND && ["sheds", [best]],
  ];
}

/** How the winner of `variation` goes out: by leads that cannot be beaten, or else by the beats of the last round. */
function findFinish(start: Position, variation: Variation): OptionalReason {
  const plies = listPlies(start, variation);
  const last = plies.at(-1);
  const winner = last?.position.withMove(last.move).winner;
  if (last === undefined || winner === undefined) return false;
  for (const { position } of plies) {
    if (position.bankSize > 0 || !position.table.isEmpty() || position.leader !== winner) continue;
    const { true: beatable = [], false: unbeatable = [] } = Object.groupBy(
      position.hands[winner],
      (card) => `${canBeBeaten(position, card)}` as const,
    );
    if (beatable.length <= 1 && unbeatable.length + beatable.length > 1)
      return ["runs out", [...unbeatable, ...beatable]];
  }
  const lastRound = variation.slice(variation.lastIndexOf(END_ROUND) + 1);
  const beats = lastRound.filter((_, index) => (lastRound.length - index) % 2 === 1);
  return last.position.openLead !== NO_CARD && beats.length > 0 && ["beats out", beats];
}

function decodeFirstReason(reasons: readonly OptionalReason[], codec: CardCodec): CardReason[] {
  return reasons
    .flatMap((reason) => (reason ? { kind: reason[0], cards: codec.decodeCards(reason[1]) } : []))
    .slice(0, 1);
}

/** Returns what the best move, which starts `win`, does that the rival, which starts `refutation`, does not. */
export function findEndgameReasons(
  position: Position,
  win: Variation,
  refutation: Variation,
  codec: CardCodec,
): CardReason[] {
  const listReasons = position.currentSeat === position.leader ? listLeaderReasons : listDefenderReasons;
  return decodeFirstReason(listReasons(position, win, refutation), codec);
}

/** Returns how the forced win `variation` ends, if it has a pattern. */
export function findFinishReasons(position: Position, variation: Variation, codec: CardCodec): CardReason[] {
  return decodeFirstReason([findFinish(position, variation)], codec);
}
