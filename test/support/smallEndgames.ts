import { Bag } from "../../src/containers/Bag";
import { ALL_CARDS, CARDS, type MoveId, type Position, TRUMPS } from "../../src/kozel/rules/Position";
import { Random } from "../../src/util/Random";
import { selectRandomMove } from "../tools/randomPlay";
import { createPosition } from "./cards";

/** Creates an endgame of 5 to 8 cards from `pool`, possibly with one card in the bank or in mid-round. */
export function createSmallEndgame(seed: number, pool: readonly MoveId[] = [...ALL_CARDS]): Position {
  const random = new Random(seed);
  const cards = new Bag(pool, random).drawAll();
  const position = createPosition("", "");
  const trumpIndex = cards.findIndex((card) => TRUMPS.has(card));
  if (random.nextInt(2)) [position.bank, position.bankSize] = [cards.splice(trumpIndex, 1), 1];
  for (const seat of [0, 1])
    for (const card of cards.splice(0, 3 - seat + random.nextInt(2))) position.hands[seat].add(card);
  for (let moveCount = random.nextInt(3); moveCount > 0; moveCount--)
    position.applyMove(selectRandomMove(position, random));
  return position;
}

/** A pool so small that endgames often differ in one card, and so collide if a table key omits it. */
export const SMALL_POOL = [...ALL_CARDS].filter((id) => CARDS[id].rankValue <= (TRUMPS.has(id) ? 9 : 7));

/** Plain minimax, with no table and no budget. */
export function isForcedWin(position: Position, move: MoveId): boolean {
  const child = position.withMove(move);
  if (child.winner !== undefined) return child.winner === position.currentSeat;
  return ![...child.generateMoves()].some((reply) => isForcedWin(child, reply));
}
