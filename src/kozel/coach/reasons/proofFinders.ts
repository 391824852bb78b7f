// The finders that read a forced win, which the coach prints beside their sentences.

import { CardCodec } from "../../rules/CardCodec";
import { NO_CARD } from "../../rules/CardSet";
import { reconstructState } from "../../rules/InformationState";
import { END_ROUND, type MoveId, type Position } from "../../rules/Position";
import type { Cards } from "../../rules/types";
import type { MovePair } from "./MovePair";

/** A move, with the position before it. */
type Ply = { readonly position: Position; readonly move: MoveId };

/** Returns the plies of the win, and the codec of their cards. */
function replayVariation({ view, evidence }: MovePair): { plies: Ply[]; codec: CardCodec } {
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

/**
 * Returns the user's last cards in the win, if they are of `kind`: the beats of its last round, or its last lead
 * and those before it that the computer has to take. They say why a position is won, not why an alternative loses.
 */
export function findFinalCards(pair: MovePair, kind: "beats" | "leads"): Cards {
  const { plies, codec } = replayVariation(pair);
  const last = plies.at(-1);
  // A very large proof may give only the start of the win.
  if (last?.position.withMove(last.move).winner !== pair.view.seat || pair.isDueTo("the endgame")) return [];
  if ((last.position.openLead !== NO_CARD) !== (kind === "beats")) return [];
  const isSameRun = ({ position, move }: Ply): boolean =>
    kind === "beats"
      ? move !== END_ROUND
      : position.openLead !== NO_CARD && position.generateMoves().size === 1;
  // The user has the even plies, and the run starts after the last of the computer's that breaks it.
  const start =
    plies.findLastIndex((ply, index) => (index % 2 === 1 ? !isSameRun(ply) : ply.move === END_ROUND)) + 1;
  return codec.decodeCards(
    plies.filter((_, index) => index >= start && index % 2 === 0).map(({ move }) => move),
  );
}
