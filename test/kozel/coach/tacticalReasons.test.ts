import { findTacticalReason } from "../../../src/kozel/coach/tacticalReasons";
import { CARDS } from "../../../src/kozel/rules/Position";
import { formatCardReason } from "../../../src/kozel/text/cardReasons";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { parseMoveIds } from "../../support/cards";

const toCards = (text) => parseMoveIds(text).map((id) => CARDS[id]);
const toMove = (text) => (/take|done/.test(text) ? text : toCards(text)[0]);
const HAND = "6♣ 9♣ 6♦ K♦ A♥ 8♠";

test.each([
  ["", "", "7♣", "A♥", "6♣", "the computer can have no higher ♥, so it must trump A♥ or take"],
  ["", "", "7♥", "A♥", "6♣", undefined],
  ["8♣ 10♣", "", "7♥", "8♠", "done", "the computer must spend a higher trump on 8♠, or pick everything up"],
  ["", "7♣", "A♦", "K♦", "6♣", "the computer is known to hold 7♣, which beats 6♣ without a trump"],
  ["", "7♣ A♦", "", "K♦", "6♣", undefined],
  ["", "", "7♣ 8♣ A♦", "K♦", "6♣", "only A♦ could beat K♦ without a trump"],
  ["", "", "7♣ 10♣ J♣ Q♣", "9♣", "6♣", "only 10♣, J♣ or Q♣ could beat 9♣ without a trump"],
  ["", "", "7♣ 10♣ J♣ Q♣ K♣", "9♣", "6♣", undefined],
  ["7♣", "9♥", "9♦", "8♠", "9♣", "9♣ lets the computer add 9♥, which it holds"],
  [
    "8♣",
    "",
    "9♦ 9♥ 8♥",
    "8♠",
    "9♣",
    "9♣ puts a new rank on the table, so the computer could add 9♦ or 9♥, while the rank of 8♠ is on the table already",
  ],
  ["7♣", "", "9♦", "take", "9♣", "9♣ puts a new rank on the table, so the computer could add 9♦"],
  ["7♣", "", "9♦ 8♥", "8♠", "9♣", undefined],
  ["7♣", "", "9♦", "9♣", "take", undefined],
])(
  "with the table '%s', known cards '%s' and unseen cards '%s': %s against %s",
  (table, known, unseen, betterText, rivalText, expected) => {
    const [better, rival] = [betterText, rivalText].map(toMove);
    const view = {
      hand: toCards(HAND),
      table: toCards(table),
      opponentKnown: toCards(known),
      unseen: toCards(unseen),
      opponentSize: 5,
    };
    view.leading = view.table.length % 2 === 0;
    const reason = findTacticalReason(view, better, rival);
    expect(reason && formatCardReason(reason, better, rival, { view, formatter: new CardFormatter() })).toBe(
      expected,
    );
  },
);

test("no unseen card is the computer's once its whole hand is known, and none is added to an empty hand", () => {
  const view = {
    hand: toCards(HAND),
    table: toCards("7♣"),
    opponentKnown: toCards("7♥"),
    unseen: toCards("9♦"),
    opponentSize: 2,
  };
  const findKind = (changes) => findTacticalReason({ ...view, ...changes }, "take", toMove("9♣"))?.kind;
  expect([{}, { opponentSize: 1 }, { hand: toCards("9♣") }].map(findKind)).toEqual([
    "may add",
    undefined,
    undefined,
  ]);
});
