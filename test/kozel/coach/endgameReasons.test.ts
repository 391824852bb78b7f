import { findEndgameReasons, findFinishReasons } from "../../../src/kozel/coach/endgameReasons";
import { CardCodec } from "../../../src/kozel/rules/CardCodec";
import { CARDS } from "../../../src/kozel/rules/Position";
import { applyMoves, createPosition, parseMoveIds } from "../../support/cards";

const codec = CardCodec.forTrump(CARDS[35]);
const describeReasons = (reasons) => reasons.map(({ kind, cards }) => `${kind}: ${cards.join(" ")}`).join();

test.each([
  ["6♣ A♦", "7♣", "", "A♦ end 6♣", "6♣ 7♣", "unbeatable: A♦"],
  ["6♣ A♣ A♦", "7♣ 8♦", "6♣ 7♣", "A♦ end A♣", "end 8♦", "unbeatable: A♦"],
  ["6♣ 9♦", "7♣ 8♦", "", "6♣ 7♣ end 8♦ 9♦", "9♦ end", "needed: 9♦ 8♦"],
  ["6♣ 9♦ 6♥", "7♣ 8♦ 8♥", "", "6♣ 7♣ end 8♦ 9♦ 8♥ end", "9♦ end", ""],
  ["6♣ 6♦ 9♥", "7♣ 7♦ 8♥", "6♣ 7♣", "6♦ 7♦ end", "end 8♥", "sheds: 6♦"],
  ["6♣ 9♦", "7♣ 6♠", "", "9♦ end 6♣", "6♣ 7♣", "only trumps beat: 9♦"],
  ["A♦ 10♠", "8♠ Q♠", "", "10♠ end", "A♦ 8♠", "lets shed: 8♠"],
  ["A♦ 10♠", "8♠ Q♠", "", "10♠ end", "A♦ Q♠", ""],
  ["6♣ 9♦", "7♠ A♦", "", "6♣ 7♠ end", "9♦ A♦", "forces out: 7♠"],
  ["7♣ A♣", "8♦ 7♠", "", "A♣ 7♠ 7♣", "7♣ 7♠ end 8♦", "can follow: 7♠ 7♣"],
  ["6♣ 6♦ A♥", "7♠ 7♥", "6♣ 7♠", "end 7♥ A♥", "6♦ end", "discards: 7♠"],
  ["6♣ 6♦ A♥", "7♣ 7♥", "6♣ 7♣", "end 7♥ A♥", "6♦ end", "discards: 6♣ 7♣"],
  ["6♣ 6♦ A♥", "7♣ 7♦ 7♥", "6♣ 7♣", "end 7♥ A♥", "6♦ 7♦", "lets shed: 7♦"],
  ["6♣ 8♠", "8♣ Q♣", "6♣", "Q♣ end 8♣", "8♣ 8♠", "could add: 8♠"],
  ["6♣ 8♠", "8♣ Q♣", "6♣", "end 8♠", "8♣ 8♠", "could add: 8♠"],
  ["6♣ 6♦ A♥", "9♣ 7♠", "6♣", "9♣ 6♦ 7♠", "7♠ 6♦", "needed: 7♠ 6♦"],
  ["6♣ A♥", "8♣ Q♣", "6♣", "8♣ end Q♣", "end A♥", "wins the lead: 8♣"],
  ["6♣ 8♠ A♥", "8♣ Q♣", "6♣", "8♣ 8♠ end A♥", "end A♥", "sheds: 8♣"],
  ["6♣ A♥", "8♣ Q♣", "6♣", "end A♥", "8♣ end", ""],
  ["6♣ A♥", "8♣", "6♣", "8♣", "end A♥", "sheds: 8♣"],
  ["6♣ A♥", "8♣ Q♣", "6♣", "8♣ end Q♣", "Q♣ end", ""],
])(
  "%s leads against %s after '%s': the win %s against %s",
  (leader, defender, opening, win, refutation, expected) => {
    const position = createPosition(leader, defender);
    applyMoves(position, opening);
    expect(
      describeReasons(findEndgameReasons(position, parseMoveIds(win), parseMoveIds(refutation), codec)),
    ).toBe(expected);
  },
);

test.each([
  ["6♣ A♦", "7♣", "A♦ end 6♣", "runs out: A♦ 6♣"],
  ["K♦ A♦", "7♣", "K♦ end A♦", "runs out: K♦ A♦"],
  ["7♣ A♣", "8♦ 7♠", "A♣ 7♠ 7♣", ""],
  ["6♣", "7♣", "6♣", ""],
  ["6♣ 9♦ 9♥", "7♣ 8♦ 8♥ 6♠", "6♣ 7♣ end 8♦ 9♦ 8♥ 9♥", "beats out: 9♦ 9♥"],
  ["6♣ A♦", "7♣", "A♦ end", ""],
  ["6♣ 6♦", "7♣ 7♦", "6♣ 7♣", ""],
])("%s leads against %s: how the win %s ends", (leader, defender, win, expected) => {
  expect(describeReasons(findFinishReasons(createPosition(leader, defender), parseMoveIds(win), codec))).toBe(
    expected,
  );
});
