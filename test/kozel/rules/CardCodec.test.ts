import { Card, parseCard } from "../../../src";
import { CardCodec } from "../../../src/kozel/rules/CardCodec";
import { END_ROUND } from "../../../src/kozel/rules/Position";
import { applyMoves, createPosition, parseMoveIds } from "../../support/cards";

test.each(["♣", "♦", "♥", "♠"])(
  "with %s trump, decoding inverts encoding and trumps have ids from 27",
  (suit) => {
    const codec = CardCodec.forTrump(parseCard(`6${suit}`));
    for (const card of Card.createDeck()) {
      const id = codec.encodeMove(card);
      expect([codec.decodeCard(id).equals(card), id >= 27]).toEqual([true, card.suit === suit]);
    }
  },
);

test("END_ROUND decodes to take after a lead, and to done after a beat", () => {
  const codec = CardCodec.forTrump(parseCard("6♠"));
  const decodeAfter = (moves) =>
    codec.decodeMove(END_ROUND, applyMoves(createPosition("6♣ 6♦", "7♣ 7♦"), moves));
  expect([decodeAfter("6♣"), decodeAfter("6♣ 7♣")]).toEqual(["take", "done"]);
  expect([codec.encodeMove("take"), codec.encodeMove("done")]).toEqual([END_ROUND, END_ROUND]);
});

test("decodeVariation follows the position, and marks the moves that are forced", () => {
  const plies = CardCodec.forTrump(parseCard("6♠")).decodeVariation(
    parseMoveIds("6♣ 7♣ end 8♦ end"),
    createPosition("6♣ 7♥ 9♥", "7♣ 8♦ 8♥"),
  );
  expect(plies.map(({ move, forced }) => `${move}${forced ? "!" : ""}`)).toEqual([
    "6♣",
    "7♣",
    "done",
    "8♦",
    "take!",
  ]);
});
