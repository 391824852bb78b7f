import { findCountedReason } from "../../../src/kozel/coach/sampledReasons";
import { findPlan, findUsualOutcome } from "../../../src/kozel/coach/usualRound";
import { CardCodec } from "../../../src/kozel/rules/CardCodec";
import { CARDS } from "../../../src/kozel/rules/Position";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatCountedReason } from "../../../src/kozel/text/countedReasons";
import { formatOutcomes } from "../../../src/kozel/text/outcomes";
import { applyMoves, createPosition, createSampledRound, parseMoveIds } from "../../support/cards";

const codec = CardCodec.forTrump(CARDS[35]);
const formatter = new CardFormatter();

/** The user is seat 0, and leads unless `opening` is one ply long. Each of `variations` is one trial deal. */
function createCase(opening, ...variationLists) {
  const hands = ["6♣ 6♦ 9♥ 9♦ K♦ 8♠", "7♣ 7♦ 9♣ A♥ Q♠ A♠"];
  const start = createPosition(...hands, "8♣ 8♦ 10♠");
  if (opening.split(" ").length % 2 === 1 && opening) start.leader = start.currentSeat = 1;
  applyMoves(start, opening);
  const view = {
    seat: 0,
    leading: start.leader === 0,
    hand: codec.decodeCards(start.hands[0]),
    table: codec.decodeCards(parseMoveIds(opening)),
    opponentKnown: [],
    trumpCard: codec.decodeCard(start.bank[0]),
    bankSize: 3,
  };
  const [better, rival] = variationLists.map((variations) => {
    const rounds = variations.split(", ").map((moves) => createSampledRound(start, moves));
    return { move: codec.decodeMove(rounds[0].moves[0], start), horizon: "round", rounds };
  });
  return { view, better, rival };
}

test.each([
  [
    "trumps",
    "own",
    "",
    "6♣ end",
    "8♠ end",
    "leading 6♣ keeps your only trump 8♠, which beats any plain card",
  ],
  [
    "trumps",
    "own",
    "7♦",
    "K♦ end",
    "9♦ 9♣ 8♠ end, 9♦ end",
    "after beating with K♦, you keep your only trump 8♠, but after beating with 9♦ only in 50% of trial deals",
  ],
  [
    "trumps",
    "opponent",
    "",
    "K♦ Q♠ end, K♦ end",
    "6♦ 7♦ end",
    "after leading K♦, the computer spends a trump (50% of trial deals), but not after leading 6♦",
  ],
  [
    "trumps",
    "opponent",
    "9♥ Q♠",
    "end",
    "9♦ end, 9♦ A♠ end, 9♦ end",
    "after adding 9♦, the computer collects the trump Q♠ (67% of trial deals)",
  ],
  ["trumps", "own", "Q♠", "end", "end", undefined],
  [
    "shedding",
    "own",
    "6♣ 7♣",
    "6♦ 7♦ end",
    "end",
    "adding 6♦ gets rid of a plain card while you have the chance",
  ],
  [
    "shedding",
    "own",
    "",
    "6♣ 7♣ 6♦ end",
    "K♦ end",
    "after leading 6♣, you get rid of 6♦, but not after leading K♦",
  ],
  [
    "shedding",
    "own",
    "7♦",
    "K♦ end, 9♦ 9♣ end, K♦ end, K♦ end",
    "end",
    "taking adds 7♦ to the cards that you must get rid of, and beating with K♦ avoids that in 75% of trial deals",
  ],
  [
    "shedding",
    "opponent",
    "",
    "K♦ end, K♦ end, K♦ Q♠ end",
    "6♦ end, 6♦ 7♦ end, 6♦ 7♦ end, 6♦ 7♦ end",
    "after leading K♦, the computer takes the table and you keep the lead (67% of trial deals, against 25% after leading 6♦)",
  ],
  [
    "shedding",
    "opponent",
    "7♦",
    "K♦ end",
    "9♦ 9♣ 8♠ end",
    "after beating with 9♦, the computer gets rid of a plain card, but not after beating with K♦",
  ],
  [
    "high cards",
    "own",
    "",
    "9♥ end",
    "K♦ end",
    "leading 9♥ spends the lower card, and keeps K♦ to beat something stronger",
  ],
  ["high cards", "own", "", "9♥ end", "9♦ end", undefined],
  ["high cards", "own", "", "K♦ end", "9♦ end", undefined],
  ["high cards", "own", "7♦", "end", "K♦ end", "taking keeps K♦, a high card to defend with"],
  [
    "high cards",
    "opponent",
    "",
    "9♥ A♥ end",
    "9♦ Q♠ end",
    "after leading 9♥, the computer spends a plain jack or higher, but not after leading 9♦",
  ],
  [
    "pairs",
    "own",
    "7♦",
    "K♦ end",
    "9♦ end",
    "beating with K♦ keeps the pair 9♦ 9♥, which can be led in one round",
  ],
  ["pairs", "own", "9♣", "end", "8♠ end", "taking makes the pair 9♦ 9♣, which can be led in one round"],
  [
    "pairs",
    "opponent",
    "",
    "K♦ end",
    "6♣ 7♣ 6♦ end",
    "after leading 6♣, the computer collects the pair 6♣ 6♦, but not after leading K♦",
  ],
  [
    "trumps",
    "own",
    "7♦",
    "K♦ end",
    "9♦ 9♣ 8♠ end, 9♦ end, 9♦ end",
    "after beating with K♦, you keep your only trump 8♠ in every trial deal, against 67% after beating with 9♦",
  ],
  [
    "the face-up trump",
    "own",
    "",
    "6♣ 7♣ 6♦ end, 6♣ end",
    "K♦ end",
    expect.stringContaining("leading 6♣: for example, only you draw 2"),
  ],
  [
    "the face-up trump",
    "own",
    "",
    "6♣ 7♣ 6♦ end, 6♣ 7♣ 6♦ end, 6♣ end",
    "K♦ end",
    expect.stringContaining("leading 6♣: most often only you draw 2"),
  ],
  [
    "the lead",
    "own",
    "",
    "K♦ end",
    "6♦ 7♦ end",
    "after leading K♦, you lead the next round, but not after leading 6♦",
  ],
  [
    "the face-up trump",
    "own",
    "",
    "6♣ 7♣ 6♦ end",
    "9♥ A♥ end",
    "after leading 6♣, you get the face-up 10♠, but not after leading 9♥. Count the draw after leading 6♣: only you draw 2, leaving 10♠ for you as the next leader",
  ],
])(
  "%s in the %s hand, after '%s': %s against %s",
  (idea, side, opening, betterRounds, rivalRounds, expected) => {
    const { view, better, rival } = createCase(opening, betterRounds, rivalRounds);
    const reason = findCountedReason(view, { idea, side }, better, rival);
    expect(reason && formatCountedReason(reason, better.move, rival.move, { view, formatter })).toEqual(
      expected,
    );
  },
);

test.each([
  [
    "trumps",
    "opponent",
    "K♦ Q♠ end",
    "6♦ 7♦ end",
    "after leading 6♦, the computer holds 2 trumps or more when the bank runs out, but not after leading K♦",
  ],
  [
    "shedding",
    "opponent",
    "K♦ end",
    "6♦ 7♦ end",
    "after leading K♦, the computer holds 4 plain cards or more when the bank runs out, but not after leading 6♦",
  ],
  [
    "pairs",
    "opponent",
    "6♦ 7♦ end",
    "9♥ A♥ end",
    "after leading 9♥, the computer holds a pair when the bank runs out, but not after leading 6♦",
  ],
  [
    "the lead",
    "own",
    "K♦ end",
    "6♦ 7♦ end",
    "after leading K♦, you lead first when the bank runs out, but not after leading 6♦",
  ],
])("%s in the %s hand when the bank runs out", (idea, side, betterRounds, rivalRounds, expected) => {
  const { view, ...moves } = createCase("", betterRounds, rivalRounds);
  const [better, rival] = Object.values(moves).map((move) => ({ ...move, horizon: "bank" }));
  expect(
    formatCountedReason(findCountedReason(view, { idea, side }, better, rival), better.move, rival.move, {
      view,
      formatter,
    }),
  ).toBe(expected);
});

test.each([
  [
    3,
    "",
    "6♣ 7♣ 6♦ 7♦ end, 6♣ end, 6♣ 7♣ 6♦ 7♦ end",
    "K♦ end",
    [
      "leading 6♣ keeps K♦, the higher card",
      "after leading 6♣, most often the computer beats off 2 leads, and you draw 2 and the computer draws 1, so 10♠ goes to the computer",
      "after leading K♦, the computer takes 1 card, and only you draw 1, leaving 2 in the bank",
    ],
  ],
  [
    7,
    "7♦",
    "end",
    "9♦ 9♣ end",
    [
      "taking keeps 9♦, which can be led in one round with 9♥",
      "after taking, you pick up 1 card",
      "after beating with 9♦, you have to take anyway, 3 cards instead of 1",
    ],
  ],
  [
    7,
    "7♦",
    "9♦ 9♣ end",
    "end",
    ["after beating with 9♦, you take 3 cards", "after taking, you pick up 1 card"],
  ],
  [7, "6♣ 7♣", "end", "6♦ end", ["after adding 6♦, the computer takes 3 cards"]],
  [
    7,
    "",
    "K♦ end",
    "8♠ end",
    [
      "leading K♦ keeps your only trump 8♠",
      "after leading K♦, the computer takes 1 card",
      "after leading 8♠, the computer takes 1 card, which costs you 1 trump",
    ],
  ],
  [7, "", "9♥ end", "9♦ end", ["after either, most often the computer takes 1 card"]],
  [
    7,
    "",
    "K♦ end",
    "6♦ end",
    [
      "after either, most often the computer takes 1 card",
      "the difference is that leading K♦ keeps 6♦, which can be led in one round with 6♣",
    ],
  ],
  [
    6,
    "7♦",
    "end",
    "K♦ end",
    [
      "taking keeps the high card K♦",
      "after taking, you pick up 1 card, and only the computer draws 1, leaving 2 in the bank",
      "after beating with K♦, you beat off 1 lead, and the computer draws 1 and you draw 1, leaving 10♠ for you as the next leader",
    ],
  ],
  [
    7,
    "",
    "8♠ Q♠ end",
    "K♦ Q♠ end",
    [
      "leading 8♠ keeps the high card K♦",
      "after leading 8♠, the computer beats off 1 lead, which costs you 1 trump and the computer 1 trump",
      "after leading K♦, the computer beats off 1 lead, which costs the computer 1 trump",
    ],
  ],
  [
    7,
    "",
    "9♥ end",
    "K♦ end",
    [
      "after either, most often the computer takes 1 card",
      "the difference is that leading 9♥ keeps K♦, the higher card",
    ],
  ],
])(
  "with a bank of %i after '%s', the usual rounds of %s and %s",
  (bankSize, opening, betterRounds, rivalRounds, expected) => {
    const { view, better, rival } = createCase(opening, betterRounds, rivalRounds);
    const outcomes = [better, rival].map(({ rounds }) => findUsualOutcome(rounds));
    expect(
      formatOutcomes(outcomes, [better.move, rival.move], { view: { ...view, bankSize }, formatter }),
    ).toEqual(expected);
  },
);

test.each([
  ["6♣ 7♣ 6♦ end, 6♣ end, 6♣ end, 6♣ 7♣ 6♦ end, 6♣ 9♣ end", "6♦"],
  ["6♣ 7♣ 6♦ end, 6♣ 7♣ end", undefined],
  ["6♣ 7♣ end", undefined],
  ["6♣ 9♣ 9♥ end", undefined],
  ["6♣ end", undefined],
])("the plan of %s is %s", (variations, expected) => {
  const { view, better } = createCase("", variations);
  expect(findPlan(view, better.move, better.rounds)?.toString()).toBe(expected);
});

test("a card that is shed has the frequency of its shedding", () => {
  const { view, better, rival } = createCase(
    "",
    "6♣ 7♣ 6♦ end, 6♣ 7♣ 6♦ end, 6♣ 7♣ 6♦ end, 6♣ end",
    "K♦ end",
  );
  const reason = findCountedReason(view, { idea: "shedding", side: "own" }, better, rival);
  expect(formatCountedReason(reason, better.move, rival.move, { view, formatter })).toContain(
    "you get rid of 6♦ (75% of trial deals)",
  );
});

test("a defender has no plan", () => {
  const { view, better } = createCase("7♦", "9♦ 9♣ 8♠ end");
  const rounds = better.rounds.map((round) => ({ ...round, moves: parseMoveIds("9♦ 9♣ 9♥ end") }));
  expect(
    [findPlan(view, better.move, rounds), findPlan({ ...view, leading: true }, better.move, rounds)].map(
      String,
    ),
  ).toEqual(["undefined", "9♥"]);
});

test("a plan that is followed in exactly 60% of the deals is given", () => {
  const { view, better } = createCase("", `${"6♣ 7♣ 6♦ end, ".repeat(3)}6♣ 7♣ end, 6♣ 7♣ end`);
  expect(`${findPlan(view, better.move, better.rounds)}`).toBe("6♦");
});

test.each([
  ["10♣", undefined],
  ["J♣", "spends a high card"],
])("whether the computer's %s is a high card", (card, expected) => {
  const start = createPosition("6♣ 6♦", `${card} 7♦`, "8♣ 8♦ 10♠");
  const [better, rival] = [`6♣ ${card} end`, "6♦ 7♦ end"].map((moves) => ({
    horizon: "round",
    rounds: [createSampledRound(start, moves)],
  }));
  const view = { seat: 0, hand: [], table: [], opponentKnown: [], trumpCard: CARDS[35] };
  expect(findCountedReason(view, { idea: "high cards", side: "opponent" }, better, rival)?.fact.kind).toBe(
    expected,
  );
});
