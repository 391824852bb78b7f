import { Bag } from "../../src/containers/Bag";
import { LOWEST_TRUMP } from "../../src/kozel/rules/CardSet";
import { ALL_CARDS, type MoveId, Position, TRUMPS } from "../../src/kozel/rules/Position";
import type { Random } from "../../src/util/Random";

export function dealRandomPosition(random: Random): Position {
  const faceUpTrump = LOWEST_TRUMP + random.nextInt(TRUMPS.size);
  const otherCards = [...ALL_CARDS].filter((card) => card !== faceUpTrump);
  return Position.deal([...new Bag(otherCards, random).drawAll(), faceUpTrump]);
}

export function selectRandomMove(position: Position, random: Random): MoveId {
  const moves = position.generateMoves();
  // Scaling a float is faster than nextInt, and its bias of 1e-8 is negligible here.
  for (let index = Math.floor(random.nextFloat() * moves.size); index > 0; index--) moves.popLowest();
  return moves.getLowest();
}
