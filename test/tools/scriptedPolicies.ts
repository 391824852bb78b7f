// Scripted opponents for tests and benchmarks. Each reads only its own hand and the table.

import { selectTrumpSavingMove } from "../../src/kozel/engine/rollout/trumpSavingPolicy";
import { CARDS, END_ROUND, type MoveId, type Position, TRUMPS } from "../../src/kozel/rules/Position";
import { selectSimpleMove } from "../../src/kozel/rules/simplePolicy";
import type { Random } from "../../src/util/Random";
import { selectRandomMove } from "./randomPlay";

type Policy = (position: Position, random: Random) => MoveId;

/** Opens with the plain rank that it holds most of, preferring lower ranks. */
function selectPairLeadingMove(position: Position): MoveId {
  const plainCards = [...position.generateMoves().difference(TRUMPS)];
  if (!position.table.isEmpty() || plainCards.length === 0) return selectSimpleMove(position);
  const computeScore = (lead: MoveId) =>
    9 * plainCards.filter((id) => CARDS[id].rank === CARDS[lead].rank).length - lead;
  return plainCards.reduce((best, lead) => (computeScore(lead) > computeScore(best) ? lead : best));
}

function createEpsilonRandomPolicy(epsilon: number): Policy {
  return (position, random) =>
    random.nextFloat() < epsilon ? selectRandomMove(position, random) : selectSimpleMove(position);
}

export const POLICIES: Record<string, Policy> = {
  simple: selectSimpleMove,
  random: selectRandomMove,
  "saves trumps": (position) => selectTrumpSavingMove(position, 4),
  "saves trumps to bank 0": (position) => selectTrumpSavingMove(position, 0),
  "leads pairs": selectPairLeadingMove,
  "10% random": createEpsilonRandomPolicy(0.1),
  "33% random": createEpsilonRandomPolicy(1 / 3),
  "takes often": (position, random) =>
    position.currentSeat !== position.leader && random.nextInt(2) === 0
      ? END_ROUND
      : selectSimpleMove(position),
};
