import { KozelGameCard, parseCard } from "../../../src";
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
  hand: parseCards("10♠ J♠ 6♥").map(({ rank, suit }) => new KozelGameCard(rank, suit, "♥")),
  trumpCard: parseCard("A♥"),
};
const rival = parseCard("10♠");
const createCounted = (kind, share, rivalShare) => ({
  kind: "counted",
  fact: { kind, seat: 0 },
  horizon: "round",
  share,
  rivalShare,
});

test.each([
  [
    "J♠",
    { kind: "lost", slips: [], line: parseLine("jd") },
    "every move loses to perfect play: after beating with J♠, the computer adds J♦ and it wins.",
  ],
  [
    "J♠",
    { kind: "refuted", rival, reasons: [], line: parseLine("10h take! 7d!") },
    "beating with 10♠ loses: the computer adds 10♥, you have to take, it leads 7♦ and it wins.",
  ],
  [
    "J♠",
    { kind: "refuted", rival, reasons: [], line: parseLine("done 6c 7c done 8d take 9d") },
    "beating with 10♠ loses: the computer ends the round, you lead 6♣, it beats with 7♣, you end the round, it leads 8♦ and it can no longer be stopped.",
  ],
  [
    "J♠",
    { kind: "lost", slips: [parseMove("jd"), "done"], line: [] },
    "every move loses to perfect play, but after beating with J♠ you can win if the computer adds J♦ or ends the round.",
  ],
  [
    "J♠",
    { kind: "as good", rival, reasons: [], rivalReasons: [] },
    "beating with 10♠ is about as good as beating with J♠.",
  ],
  [
    "J♠",
    { kind: "unclear", rival, reasons: [], rivalReasons: [] },
    "it is unclear whether beating with 10♠ is worse than beating with J♠, as the gap may be noise.",
  ],
  [
    "take",
    {
      kind: "better",
      rival,
      idea: "trumps",
      reasons: [createCounted("spends a trump", 0, 0.4), { kind: "may add", cards: parseCards("10♣ 10♦") }],
      rivalReasons: [createCounted("leads", 0.3, 0)],
    },
    "taking is better than beating with 10♠. Trumps: after beating with 10♠, you spend a trump (40% of trial deals). 10♠ puts a new rank on the table, so the computer may add 10♣ or 10♦, and you could beat them only with a trump. On the other hand, after beating with 10♠, you lead the next round (30% of trial deals).",
  ],
  [
    "J♠",
    { kind: "also wins", rival, reasons: [{ kind: "runs out", cards: parseCards("6♥ 7♥ 10♠") }] },
    "beating with J♠ wins whatever the computer does, and so does beating with 10♠. In the win, you come to lead 6♥ and 7♥, which the computer cannot beat, and go out with 10♠.",
  ],
  [
    "J♠",
    { kind: "unproved", rival, reasons: [] },
    "beating with J♠ wins whatever the computer does, and it is unclear whether beating with 10♠ does.",
  ],
])("the explanation of %s is formatted: %#", (best, why, expected) => {
  expect(formatExplanation(why, parseMove(best), { view: VIEW, formatter: new CardFormatter() })).toEqual(
    expected,
  );
});

test.each([
  [{ legal: [rival] }, "it is your only card."],
  [{ legal: [] }, "none of your cards beats 9♠."],
  [{ legal: [], leading: true, opponentSize: 0 }, "no lead may be added against an empty hand."],
  [{ legal: [], leading: true, opponentSize: 1 }, "you hold no rank that is on the table."],
])("an only move says why there is no other: %#", (view, expected) => {
  expect(
    formatExplanation({ kind: "only move" }, rival, {
      view: { ...VIEW, ...view },
      formatter: new CardFormatter(),
    }),
  ).toBe(expected);
});

test("a plan is not repeated after the reason that states it", () => {
  const [lead, plan] = VIEW.hand;
  const context = { view: { ...VIEW, table: [] }, formatter: new CardFormatter() };
  const texts = [[], [{ kind: "has follow-up", cards: [plan] }]].map((reasons) =>
    formatExplanation({ kind: "better", rival, reasons, rivalReasons: [], plan }, lead, context),
  );
  expect(texts.map((text) => text.match(/add J♠/g).length)).toEqual([1, 1]);
});

test("a refutation of five moves is shown whole, and wins", () => {
  const why = { kind: "refuted", rival, reasons: [], line: parseLine("done 6c 7c done 8d") };
  expect(formatExplanation(why, parseCard("J♠"), { view: VIEW, formatter: new CardFormatter() })).toMatch(
    /it leads 8♦ and it wins\.$/,
  );
});
