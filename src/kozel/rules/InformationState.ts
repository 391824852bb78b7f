// Converts a View, which uses cards, to the positions that the engine searches.

import { validateArgument } from "../../util/validation";
import { CardCodec } from "./CardCodec";
import { type CardId, CardSet, DECK_SIZE } from "./CardSet";
import { ALL_CARDS, END_ROUND, type MoveId, Position } from "./Position";
import type { Strategy, View } from "./types";

/** One game that is consistent with a View. It is derived from the View alone, so it leaks no hidden card. */
export interface InformationState {
  readonly position: Position;
  /** Each move, with the position before it. */
  readonly history: readonly { readonly position: Position; readonly move: MoveId }[];
}

/** Finds a deck that is consistent with the view, and replays the moves on it. */
export function reconstructState({ history: events, trumpCard }: View): InformationState {
  const codec = CardCodec.forTrump(trumpCard);
  const deckSlots: (CardId | undefined)[] = [];
  const moves: MoveId[] = [];
  for (const event of events) {
    if (event.kind === "draw") deckSlots.push(...event.cards.map((card) => codec.encodeMove(card)));
    if (event.kind === "hidden draw") deckSlots.push(...Array(event.count));
    if (event.kind === "take" || event.kind === "end") moves.push(END_ROUND);
    if (event.kind === "lead" || event.kind === "beat") moves.push(codec.encodeMove(event.card));
  }
  deckSlots[DECK_SIZE - 1] = codec.encodeMove(trumpCard);
  // The opponent's cards fill the empty slots in the order played, so each is drawn before it is played.
  const assignedIds = CardSet.from([END_ROUND, ...deckSlots.filter((id) => id !== undefined)]);
  const unassignedIds = new Set([...moves, ...ALL_CARDS]).values().filter((id) => !assignedIds.has(id));
  const deck = Array.from(deckSlots, (id) => id ?? (unassignedIds.next().value as CardId));

  const position = Position.deal(deck, events.find((event) => event.kind === "first")?.seat);
  const history = moves.map((move) => {
    const entry = { position: position.copy(), move };
    position.applyMove(move);
    return entry;
  });
  return { position, history };
}

/** Adapts a function of an information state to a Strategy. `selectMove` is not called for a forced move. */
export function createStrategy(selectMove: (state: InformationState) => MoveId): Strategy {
  return (view) => {
    validateArgument("view", view, Array.isArray(view?.history), "a View");
    const state = reconstructState(view);
    const moves = state.position.generateMoves();
    const move = moves.size === 1 ? moves.getLowest() : selectMove(state);
    return CardCodec.forTrump(view.trumpCard).decodeMove(move, state.position);
  };
}
