// The finders that read a forced win, which the coach prints beside their sentences.

import { CardCodec } from "../../rules/CardCodec";
import { NO_CARD } from "../../rules/CardSet";
import { reconstructState } from "../../rules/InformationState";
import { BEATER_MASKS, END_ROUND, getOtherSeat, type MoveId, type Position } from "../../rules/Position";
import type { Cards } from "../../rules/types";
import type { MovePair } from "./MovePair";

/** Returns each move of the win with the position before it, and the codec of their cards. */
function replayVariation({ view, evidence }: MovePair): {
  plies: { position: Position; move: MoveId }[];
  codec: CardCodec;
} {
  const codec = CardCodec.forTrump(view.trumpCard);
  let { position } = reconstructState(view);
  const plies = evidence.principalVariation.map((move) => {
    const ply = { position, move: codec.encodeMove(move) };
    position = position.withMove(ply.move);
    return ply;
  });
  return { plies, codec };
}

/** Returns the card of an alternative that loses, and the lead that it beats in a later round of the win. */
export function findLaterBeat(pair: MovePair): Cards | false {
  const { alternative, view } = pair;
  const index = pair.evidence.principalVariation.indexOf(alternative);
  if (index < 0 || !pair.keepsCards([alternative])) return false;
  const { plies, codec } = replayVariation(pair);
  const { currentSeat, openLead } = plies[index].position;
  const isTakenBack =
    pair.evidence.principalVariation.slice(index).find((move) => typeof move === "string") === "take";
  return (
    currentSeat === view.seat &&
    openLead !== NO_CARD &&
    !isTakenBack && [alternative, codec.decodeCard(openLead)]
  );
}

/** If the win comes to a hand of which at most one card can be beaten, returns that hand in the order to lead it. */
export function findFinalLeads(pair: MovePair): Cards | false {
  const { seat } = pair.view;
  const { plies, codec } = replayVariation(pair);
  for (const { position } of plies) {
    const hand = [...position.hands[seat]];
    if (position.bankSize > 0 || !position.table.isEmpty() || position.leader !== seat || hand.length < 2)
      continue;
    const beatable = hand.filter(
      (card) => position.hands[getOtherSeat(seat)].countIntersection(BEATER_MASKS[card]) > 0,
    );
    if (beatable.length <= 1)
      return codec.decodeCards([...hand.filter((card) => !beatable.includes(card)), ...beatable]);
  }
  return false;
}

/** If the win ends with the user's last card as a beat, returns the user's beats in that round. */
export function findFinalBeats(pair: MovePair): Cards | false {
  const { plies, codec } = replayVariation(pair);
  const lastRound = plies.slice(plies.findLastIndex(({ move }) => move === END_ROUND) + 1);
  const last = lastRound.at(-1);
  if (last === undefined || last.position.withMove(last.move).winner !== pair.view.seat) return false;
  const beats = lastRound.filter(({ position }) => position.openLead !== NO_CARD);
  return beats.includes(last) && codec.decodeCards(beats.map(({ move }) => move));
}
