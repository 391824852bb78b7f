// Each fact in a hint is checked against the real game, in which every card is visible.

import { KozelGame, parseCard, playGame, simplePlayer } from "../../../src";
import { Explainer } from "../../../src/kozel/coach/Explainer";
import { PositionAnalysis } from "../../../src/kozel/coach/PositionAnalysis";
import { hasChoice } from "../../../src/kozel/rules/types";
import { formatHint } from "../../../src/kozel/text/advice";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { wrapProse } from "../../../src/util/wrapText";
import { createRecord, playSeededGame } from "../../support/records";
import { findHintContradictions, hasReason } from "../../tools/contradictions";

const formatter = new CardFormatter();

function createHint(record, seed, askedMove?) {
  const view = record.getView();
  const hint = new Explainer(new PositionAnalysis(view, seed)).buildHint(askedMove);
  return { record, view, hint, text: wrapProse(formatHint(hint, { view, formatter })), ...hint };
}

/** Half of the games are between equals, so that there are forced wins to give up. */
const HINTS = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) =>
  (seed % 2 ? playSeededGame(seed) : playGame(simplePlayer, simplePlayer, seed))
    .getPreviousRecords()
    .filter((record) => record.currentSeat === 0)
    .map((record) => createHint(record, seed)),
);

const getMoves = (record) =>
  [...record.getLegalCards(), "take", "done"].filter((move) => !record.findIllegalMoveReason(move));

/** Plain minimax. */
function isForcedWin(record, move) {
  const child = record.withMove(move);
  if (child.winner !== undefined) return child.winner === record.currentSeat;
  return !getMoves(child).some((reply) => isForcedWin(child, reply));
}

function isReasonTrue(
  { kind, card, cards, outcome, share, rivalShare, quantity, mean, rivalMean },
  record,
  better,
  rival,
) {
  const view = record.getView();
  const [afterBetter, afterRival] = [better, rival].map((move) => record.withMove(move));
  const hand = afterBetter.getView(0).hand;
  const findNewLeads = (child) =>
    child.getLegalCards().filter(({ rank }) => !view.table.some((other) => other.rank === rank));
  const checks = {
    keeps: () => card === rival && hand.includes(card),
    sheds: () => card === better && !card.isTrump() && rival === "done",
    discards: () => cards.every((beat) => afterBetter.getView().discards.includes(beat)),
    "can follow": () => cards.every((other) => hand.includes(other) && other.rank === better.rank),
    "could beat": () => afterRival.getLegalCards().includes(cards[0]),
    "only trumps beat": () => afterBetter.getLegalCards().every((beat) => beat.isTrump()),
    "could add": () =>
      cards.every(
        (lead) =>
          findNewLeads(afterRival).includes(lead) &&
          (better === "take" || !afterBetter.getLegalCards().includes(lead)),
      ),
    "no rank to add": () => findNewLeads(afterBetter).length === 0,
    "picks up trumps": () =>
      cards.every((trump) => trump.isTrump() && hand.includes(trump) && view.table.includes(trump)),
    "makes a set": () => cards.every((other) => hand.includes(other) && other.rank === cards[0].rank),
    "keeps a set": () => cards.every((other) => hand.includes(other) && other.rank === rival.rank),
    "avoids taking": () => afterRival.getView(0).hand.length >= view.hand.length + cards.length,
    counted: () =>
      (/you (take|spend)|they shed/.test(outcome) ? rivalShare - share : share - rivalShare) > 0.07,
    averaged: () => (quantity === "your trumps" ? mean - rivalMean : rivalMean - mean) > 0.14,
  };
  return checks[kind]();
}

test("each reason is true of the real cards", () => {
  const checkedKinds = new Set();
  for (const { record, best, why } of HINTS) {
    const claims = [
      ...(why.reasons ?? []).map((reason) => [reason, best.move, why.rival]),
      ...(why.rivalReasons ?? []).map((reason) => [reason, why.rival, best.move]),
    ];
    for (const [reason, better, rival] of claims) {
      expect([reason.kind, isReasonTrue(reason, record, better, rival)]).toEqual([reason.kind, true]);
      checkedKinds.add(reason.kind);
    }
  }
  expect(checkedKinds.size).toBeGreaterThanOrEqual(11);
});

test("no hint contradicts its figures, and nearly every choice has a reason", () => {
  expect(HINTS.flatMap(({ hint, text, view }) => findHintContradictions(hint, text, view))).toEqual([]);
  const choices = HINTS.filter(({ view }) => hasChoice(view));
  expect(choices.filter(({ hint }) => hasReason(hint)).length).toBeGreaterThan(0.93 * choices.length);
});

test("a forced win and a refutation are legal, and end in that result", () => {
  const playLine = (record, moves) => new KozelGame({ record, moves }).winner;
  const [wins, refutations] = [
    HINTS.filter(({ best }) => best.proved === "won"),
    HINTS.filter(({ why }) => why.kind === "refuted"),
  ];
  for (const { record, line } of wins) expect(playLine(record, line)).toBe(0);
  for (const { record, why } of refutations) {
    const moves = [why.rival, ...why.line.map(({ move }) => move)];
    const moveCounts = why.line.map(
      (_, index) => getMoves(record.withMoves(moves.slice(0, index + 1))).length,
    );
    expect([playLine(record, moves), why.line.map(({ forced }) => forced)]).toEqual([
      1,
      moveCounts.map((count) => count === 1),
    ]);
  }
  expect(Math.min(wins.length, refutations.length)).toBeGreaterThan(1);
});

test("in small endgames, the proofs and the losing replies agree with minimax", () => {
  const endgames = HINTS.filter(
    ({ view }) => view.bankSize === 0 && view.hand.length + view.opponentSize + view.table.length <= 7,
  );
  for (const { record, best, others, why } of endgames) {
    for (const { move, proved } of [best, ...others])
      expect(proved).toBe(isForcedWin(record, move) ? "won" : "lost");
    if (why.kind !== "lost") continue;
    const findLosingReplies = (move) =>
      getMoves(record.withMove(move)).filter((reply) => !isForcedWin(record.withMove(move), reply));
    const getErrorRate = (move) =>
      findLosingReplies(move).length / (getMoves(record.withMove(move)).length || 1);
    expect(why.slips).toEqual(findLosingReplies(best.move));
    expect(getErrorRate(best.move)).toBe(Math.max(...getMoves(record).map(getErrorRate)));
  }
  expect(endgames.length).toBeGreaterThan(4);
});

test("a hint has its parts, and fits a 24-line screen with the table", () => {
  for (const { record, view, text, best } of HINTS) {
    const game = new KozelGame({ record });
    expect(text).toMatch(
      /^Hint: (lead \S+|beat \S+ with \S+|take|end the round), .*(\d%|(wins|loses) by force)[^]*\nWhy: /,
    );
    expect(text.split("\n")[0].includes("%")).toBe(!best.proved);
    expect(/^Computer's hand: (.*)/m.exec(text)?.[1]).toBe(
      view.bankSize === 0 ? `${game.getHand(1)}` : undefined,
    );
    expect(
      ["hint", text, "", game.drawTable(), game.formatPrompt()].join("\n").split("\n").length,
    ).toBeLessThanOrEqual(24);
  }
});

test("a hint for a move has the hint's best move and figures, and a Better line only if the move is worse", () => {
  const kinds = new Set();
  for (const { record, best, others } of HINTS.slice(0, 12)) {
    for (const evaluation of [best, ...others]) {
      const { hint, text, view, why } = createHint(record, 1, evaluation.move);
      expect([hint.best, hint.asked, findHintContradictions(hint, text, view)]).toEqual([
        best,
        evaluation,
        [],
      ]);
      expect(text.includes("\nBetter: ")).toBe(evaluation !== best && why.kind === "better");
      kinds.add(evaluation !== best && why.kind);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["better", "as good"]));
});

test("a reason to add the only trump states that cost", () => {
  const { text } = createHint(
    createRecord(4186290301, "JH,AH,JC,take,QH,AH,done,7H,10H,7C,QC"),
    1,
    parseCard("QD"),
  );
  expect(text.replace(/\s+/g, " ")).toMatch(/your only trump/);
});
