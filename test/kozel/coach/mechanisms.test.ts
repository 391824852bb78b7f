import { findMechanism } from "../../../src/kozel/coach/mechanisms";
import { formatCardReason } from "../../../src/kozel/text/cardReasons";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { parseGameCards, parseMoveIds } from "../../support/cards";

/** Each of the comma-separated `variations` is one trial deal. */
function createSampledMove(variations, endMove) {
  const rounds = variations.split(", ").map((moves) => ({ moves: parseMoveIds(moves) }));
  return { move: parseGameCards(variations.split(/,? /)[0])[0] ?? endMove, rounds };
}

function formatMechanism(table, unseen, bestRounds, rivalRounds, reason?) {
  const view = {
    seat: 0,
    hand: parseGameCards("6♣ 6♦ 9♥ 9♦ K♦ 6♠"),
    table: parseGameCards(table),
    leading: parseGameCards(table).length % 2 === 0,
    opponentKnown: [],
    opponentSize: 6,
    unseen: parseGameCards(unseen),
    trumpCard: parseGameCards("10♠")[0],
  };
  const [best, rival] = [bestRounds, rivalRounds].map((rounds) =>
    createSampledMove(rounds, view.leading ? "done" : "take"),
  );
  const mechanism = findMechanism(view, reason, best, rival);
  return (
    mechanism && formatCardReason(mechanism, best.move, rival.move, { view, formatter: new CardFormatter() })
  );
}

const NEW_RANK =
  "9♦ puts a new rank on the table, so the computer may add 9♣, and you could beat it only with a trump";
const NO_HIGHER_CARD = "the computer can have no higher ♦, so it must trump K♦ or take";

test.each([
  ["7♦", "9♣ K♣", "K♦ end", "9♦ 9♣ end, 9♦ end", NEW_RANK],
  ["7♦", "9♣ K♣", "K♦ end", "9♦ end", undefined],
  ["7♦", "9♣ K♣", "K♦ K♣ end, K♦ end", "9♦ 9♣ end, 9♦ end", undefined],
  ["7♦", "9♣ K♣", "K♦ end", `9♦ 9♣ end${", 9♦ end".repeat(6)}`, undefined],
  [
    "7♦",
    "9♣ 7♣",
    "end",
    "9♦ 7♣ end",
    expect.stringMatching(/^beating with 9♦ lets the attack go on, .* 7♣,/),
  ],
  [
    "6♥",
    "9♣ 6♦",
    "6♠ 6♦ end",
    "9♥ 9♣ end",
    expect.stringMatching(/^9♥ puts .* The rank of 6♠ is on the table/),
  ],
  ["", "7♣", "K♦ end", "6♣ 7♣ end, 6♣ end", NO_HIGHER_CARD],
  ["", "7♣", "K♦ end", "6♣ 7♠ end", undefined],
  ["", "7♣", "K♦ end", "6♣ 6♠ end", undefined],
  ["7♦", "", "9♦ 7♣ 9♥ end", "K♦ end", undefined],
  ["K♣ A♣", "7♣", "K♦ 7♠ end", "end", NO_HIGHER_CARD],
  [
    "",
    "7♣ A♥",
    "6♣ 7♣ 6♠ end",
    "9♥ A♥ end",
    "6♣ starts a longer attack: if it is beaten, you can add your only trump 6♠",
  ],
  ["", "7♣ A♥", "9♥ A♥ 9♦ end", "6♣ 7♣ end", undefined],
  ["", "7♣ 7♦", "6♣ 7♣ 6♦ end", "6♦ 7♦ 6♣ end", undefined],
  ["", "7♣ A♥", "6♣ 7♣ end", "9♥ A♥ end", undefined],
  [
    "",
    "K♥ 10♦",
    "9♥ K♥ K♦ end, 9♥ end",
    "9♦ 10♦ end, 9♦ end",
    "if the computer beats 9♥ with K♥, you can add K♦ before it gets to lead",
  ],
  ["", "K♥ 10♦", "9♥ K♥ K♦ end, 9♥ K♥ end, 9♥ K♥ end", "9♦ 10♦ end", undefined],
  ["", "K♥ 10♦", "9♥ K♥ K♦ end", "9♦ K♠ K♦ end", undefined],
])(
  "after '%s' with %s unseen, the mechanism of %s against %s",
  (table, unseen, bestRounds, rivalRounds, expected) => {
    expect(formatMechanism(table, unseen, bestRounds, rivalRounds)).toEqual(expected);
  },
);

test.each([
  ["trumps", 0, 1, "6♣ 7♣ 6♠ end", true],
  ["trumps", 1, 0, "6♣ 7♣ 6♠ end", true],
  ["trumps", 0, 0, "6♣ 7♣ 6♠ end", false],
  ["trumps", 0, 1, "6♣ 7♣ end", false],
  ["shedding", 0, 1, "6♣ 7♣ 6♠ end", false],
])(
  "%s: seat %i holds 6♠ with a frequency of %d, and the rival goes %s",
  (idea, seat, share, rivalRounds, isLost) => {
    const reason = {
      idea,
      fact: { kind: "holds", seat, cards: parseGameCards("6♠") },
      share,
      rivalShare: 1 - share,
    };
    expect(formatMechanism("", "7♣ A♥", "9♥ A♥ end", rivalRounds, reason)).toBe(
      isLost ? "if 6♣ is beaten, you may have to add your only trump 6♠ to make the most of it" : undefined,
    );
  },
);

test.each([
  [{ kind: "holds", seat: 1, cards: parseGameCards("7♠") }, undefined],
  [{ kind: "holds", seat: 0, cards: parseGameCards("7♠") }, NO_HIGHER_CARD],
  [{ kind: "takes", seat: 1 }, NO_HIGHER_CARD],
])("a reply is no mechanism for a card that the computer picks up: %#", (fact, expected) => {
  const reason = { idea: "trumps", fact, share: 0, rivalShare: 1 };
  expect(formatMechanism("6♥ 7♠", "7♣", "K♦ end", "6♣ 7♣ end", reason)).toBe(expected);
});
