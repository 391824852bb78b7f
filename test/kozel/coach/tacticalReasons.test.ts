import { listTacticalReasons } from "../../../src/kozel/coach/tacticalReasons";
import { formatCardReason } from "../../../src/kozel/text/cardReasons";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { parseGameCards, parseGameMove } from "../../support/cards";

function createView(table, known, unseen) {
  return {
    hand: parseGameCards("6♣ 9♣ 6♦ K♦ A♥ 8♠"),
    table: parseGameCards(table),
    leading: parseGameCards(table).length % 2 === 0,
    opponentKnown: parseGameCards(known),
    unseen: parseGameCards(unseen),
    opponentSize: 5,
  };
}

test.each([
  ["", "", "7♣", "A♥", "6♣", "the computer can have no higher ♥, so it must trump A♥ or take"],
  ["", "", "7♥", "A♥", "6♣", ""],
  ["8♣ 10♣", "", "7♥", "8♠", "done", "the computer must spend a higher trump on 8♠, or pick everything up"],
  ["6♥ 7♥", "", "7♣", "6♣", "done", ""],
  ["", "7♣", "A♦", "K♦", "6♣", "the computer is known to hold 7♣, which beats 6♣ without a trump"],
  ["6♥ 7♥", "7♣", "", "done", "6♣", "the computer is known to hold 7♣, which beats 6♣ without a trump"],
  ["", "7♣ A♦", "8♣", "K♦", "6♣", ""],
  ["", "", "7♣ A♦", "K♦", "6♣", ""],
  ["", "", "7♣ 8♣ A♦", "K♦", "6♣", "only A♦ could beat K♦ without a trump"],
  ["", "", "7♣ 10♣ J♣ Q♣", "9♣", "6♣", "only 10♣, J♣ or Q♣ could beat 9♣ without a trump"],
  [
    "",
    "",
    "7♣ 10♣ J♣ Q♣ K♣",
    "9♣",
    "6♣",
    "the computer may beat 6♣ without a trump, with 7♣, 10♣, J♣, Q♣ or K♣",
  ],
  ["", "", "7♣", "8♠", "6♣", "the computer may beat 6♣ without a trump, with 7♣"],
  ["7♣", "9♥", "", "8♠", "9♣", "9♣ puts a new rank on the table, so the computer can add 9♥ from its hand"],
  [
    "8♣",
    "",
    "9♦ 9♥ 8♥",
    "8♠",
    "9♣",
    "9♣ puts a new rank on the table, so the computer may add 9♦ or 9♥. The rank of 8♠ is on the table already",
  ],
  [
    "7♣",
    "7♠",
    "9♠",
    "take",
    "9♣",
    "beating with 9♣ lets the attack go on, so the computer can add 7♠ from its hand, and you could beat it only with a trump; " +
      "9♣ puts a new rank on the table, so the computer may add 9♠, and you could not beat it",
  ],
  ["7♣", "7♦", "", "8♠", "9♣", ""],
  ["7♣", "", "9♦", "9♣", "take", ""],
])(
  "with the table '%s', known cards '%s' and unseen cards '%s': %s against %s",
  (table, known, unseen, betterText, rivalText, expected) => {
    const [better, rival] = [betterText, rivalText].map(parseGameMove);
    const view = createView(table, known, unseen);
    const texts = listTacticalReasons(view, better, rival).map((reason) =>
      formatCardReason(reason, better, rival, { view, formatter: new CardFormatter() }),
    );
    expect(texts.join("; ")).toBe(expected);
  },
);

test("no unseen card is the computer's once its whole hand is known, and none is added to an empty hand", () => {
  const view = { ...createView("7♣", "6♥", "9♦"), opponentSize: 2 };
  const findKind = (changes) =>
    listTacticalReasons({ ...view, ...changes }, "take", parseGameMove("9♣"))[0]?.kind;
  expect([{}, { opponentSize: 1 }, { hand: parseGameCards("9♣") }].map(findKind)).toEqual([
    "may add",
    undefined,
    undefined,
  ]);
});
