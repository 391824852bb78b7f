import { Bag, Card, KozelGame, Random, type Strategy } from "../../src";
import { createOpponent } from "../tools/opponents";
import { playUserMove } from "./cards";

/** Two games with the same random moves, whose decks differ in the cards that the user has not seen. */
export function createIndistinguishableGames(
  seed: number,
  moves: number,
  minBankSize = 8,
): [KozelGame, KozelGame] {
  const random = new Random(seed);
  const deck = new Bag(Card.createDeck(), random).drawAll();
  const player = createOpponent("random", random);
  const game = new KozelGame({ deck, first: "you", computer: player });
  for (let move = 0; move < moves && game.bankSize > minBankSize; move++) playUserMove(game, player);

  const seen = JSON.stringify({ ...game.getView(), unseen: [] });
  const isUnseen = (card) => !seen.includes(`"rank":"${card.rank}","suit":"${card.suit}"`);
  const unseenCards = new Bag(deck.filter(isUnseen), random);
  const remainingMoves = [...game.record.moves];
  const replayMove: Strategy = () => remainingMoves.shift();
  const otherGame = new KozelGame({
    deck: deck.map((card) => (isUnseen(card) ? unseenCards.draw() : card)),
    first: "you",
    computer: replayMove,
  });
  while (remainingMoves.length > 0) playUserMove(otherGame, replayMove);
  return [game, otherGame];
}
