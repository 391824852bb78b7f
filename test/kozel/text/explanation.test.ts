import { parseCard } from "../../../src";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatExplanation } from "../../../src/kozel/text/explanation";
import { parseCards } from "../../support/cards";

const parseMove = (text) => (/take|done/.test(text) ? text : parseCard(text));
/** A move with the suffix ! is forced. */
const parseLine = (text) =>
  text.split(" ").map((ply) => ({ move: parseMove(ply.replace("!", "")), forced: ply.endsWith("!") }));
const VIEW = {
  leading: false,
  table: parseCards("9♠"),
  hand: parseCards("10♠ J♠ 6♥"),
  trumpCard: parseCard("A♥"),
};
const rival = parseCard("10♠");
const COUNTED = { kind: "counted", outcome: "you take", share: 0.125, rivalShare: 0.5 };
const AVERAGED = { kind: "averaged", quantity: "your trumps", mean: 2.26, rivalMean: 1.5 };

test.each([
  [
    "J♠",
    { kind: "lost", slips: [], line: parseLine("jd") },
    "every move loses to perfect play. After beating with J♠, the computer adds J♦ and it wins.",
  ],
  [
    "J♠",
    { kind: "refuted", rival, line: parseLine("10h take! 7d!") },
    "beating with 10♠ loses: the computer adds 10♥, you have to take, it leads 7♦ and it wins.",
  ],
  [
    "J♠",
    { kind: "refuted", rival, line: parseLine("done 6c 7c done 8d take 9d") },
    "beating with 10♠ loses: the computer ends the round, you lead 6♣, it beats with 7♣, you end the round, it leads 8♦ and it can no longer be stopped.",
  ],
  [
    "J♠",
    { kind: "lost", slips: [parseMove("jd"), "done"], line: [] },
    "every move loses to perfect play, but after beating with J♠ you can win if the computer adds J♦ or ends the round.",
  ],
  [
    "J♠",
    { kind: "better", rival, reasons: [COUNTED] },
    "beating with J♠ is better than beating with 10♠. With J♠, in 13% of trial deals you end up taking, against 50% with 10♠.",
  ],
  [
    "6♥",
    { kind: "better", rival, reasons: [COUNTED] },
    expect.stringContaining("Beating with 6♥ costs your only trump, but in 13%"),
  ],
  [
    "take",
    { kind: "unclear", rival, reasons: [AVERAGED] },
    expect.stringMatching(
      /^it is unclear .* Taking adds 1 card to your hand, but you hold more trumps when the bank runs out: 2.3 on average, against 1.5 with 10♠\.$/,
    ),
  ],
])("the explanation of %s is formatted: %#", (best, why, expected) => {
  expect(formatExplanation(why, parseMove(best), { view: VIEW, formatter: new CardFormatter() })).toEqual(
    expected,
  );
});
