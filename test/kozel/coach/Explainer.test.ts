// Each fact in a hint is checked against the real game, in which every card is visible.

import { advise, KozelGame, playGame, simplePlayer, strongPlayer } from "../../../src";
import { Explainer } from "../../../src/kozel/coach/Explainer";
import { toPoints } from "../../../src/kozel/coach/points";
import { PositionAnalysis } from "../../../src/kozel/coach/PositionAnalysis";
import { createPuzzle } from "../../../src/kozel/coach/puzzle";
import { findPlan } from "../../../src/kozel/coach/usualRound";
import { RoundSampler } from "../../../src/kozel/engine/RoundSampler";
import { CardCodec } from "../../../src/kozel/rules/CardCodec";
import { reconstructState } from "../../../src/kozel/rules/InformationState";
import { formatHint } from "../../../src/kozel/text/advice";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { formatExplanation } from "../../../src/kozel/text/explanation";
import { wrapProse } from "../../../src/util/wrapText";
import { createRecord, playSeededGame } from "../../support/records";
import { findHintContradictions } from "../../tools/contradictions";

const formatter = new CardFormatter();

function createHint(record, seed, askedMove?, analysis = new PositionAnalysis(record.getView(), seed)) {
  const view = record.getView();
  const hint = new Explainer(analysis).buildHint(askedMove);
  return { record, view, hint, text: wrapProse(formatHint(hint, { view, formatter })), ...hint };
}

/** Half of the games are between equals, so that there are forced wins to give up. */
const HINTS = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) =>
  (seed % 2 ? playSeededGame(seed) : playGame(simplePlayer, simplePlayer, seed))
    .getPreviousRecords()
    .filter((record) => record.currentSeat === 0)
    .map((record) => createHint(record, seed)),
);

/** Every other move of some of those positions, and of every small endgame. */
const ASKED_HINTS = HINTS.filter(
  ({ view }, index) => index % 6 === 0 || (view.bankSize === 0 && view.hand.length + view.opponentSize < 11),
)
  .concat([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => createHint(createPuzzle(seed), seed)))
  .flatMap(({ record, view }) => {
    const analysis = new PositionAnalysis(view, 1);
    return analysis
      .getMoves()
      .slice(1, 4)
      .map((move) => createHint(record, 1, move, analysis));
  });

const getMoves = (record) =>
  [...record.getLegalCards(), "take", "done"].filter((move) => !record.findIllegalMoveReason(move));

/** Plain minimax. */
function isForcedWin(record, move) {
  const child = record.withMove(move);
  if (child.winner !== undefined) return child.winner === record.currentSeat;
  return !getMoves(child).some((reply) => isForcedWin(child, reply));
}

/** The definition of each kind of card reason, on the real cards. */
function isCardReasonTrue({ kind, cards }, { record, best: { move: best }, why: { rival, line }, hint }) {
  const view = record.getView();
  const [afterBest, afterRival] = [best, rival].map((move) => record.withMove(move));
  const plainBeats = afterBest.getLegalCards().filter((card) => !card.isTrump());
  const winEvents = record.withMoves(hint.line).getView().history.slice(view.history.length);
  const hasBeat = (card, lead?) =>
    winEvents.some(
      (event) =>
        event.kind === "beat" &&
        event.seat === 0 &&
        event.card === card &&
        (lead ?? event.lead) === event.lead,
    );
  const checks = {
    "could add": () =>
      cards.every(
        (card) =>
          afterRival.getLegalCards().includes(card) &&
          (best === "take" || !afterBest.getLegalCards().includes(card)),
      ),
    "may add": () =>
      cards.every(
        (card) =>
          [rival, ...view.table].some(({ rank }) => rank === card.rank) &&
          (best === "take" || ![best, ...view.table].some(({ rank }) => rank === card.rank)) &&
          !view.hand.includes(card) &&
          !view.discards.includes(card),
      ),
    "could beat": () => afterRival.getLegalCards().includes(cards[0]) && !cards[0].isTrump(),
    "may beat": () =>
      afterRival.getLegalCards().every((card) => card.isTrump() || cards.includes(card)) &&
      cards.every((card) => card.beats(rival) && !view.discards.includes(card)),
    "only trumps beat": () => cards[0] === best && plainBeats.length === 0,
    "few beat": () =>
      plainBeats.every((card) => cards.includes(card)) && cards.every((card) => card.beats(best)),
    "has follow-up": () =>
      cards.every((card) => view.hand.includes(card) && card.rank === best.rank && card !== best),
    "needs follow-up": () => cards.every((card) => view.hand.includes(card) && card !== rival),
    unbeatable: () => cards[0] === best && afterBest.getLegalCards().length === 0,
    "can follow": () =>
      cards[0].beats(best) &&
      [best, cards[0], ...view.table].some(({ rank }) => rank === cards[1].rank) &&
      view.hand.includes(cards[1]),
    "forces out": () =>
      cards[0].isTrump() && afterBest.getLegalCards().includes(cards[0]) && plainBeats.length === 0,
    needed: () => cards[0] === rival && hasBeat(...cards),
    discards: () =>
      cards.every((card) => afterBest.getView().discards.includes(card)) && line[0].move === "take",
    "lets shed": () => afterRival.getLegalCards().includes(cards[0]),
    sheds: () => cards[0] === best,
    "wins the lead": () => winEvents.find((event) => event.kind === "round").seat === 0,
    "runs out": () =>
      hint.line.some((_, index) => {
        const { hand, opponentKnown, leading } = record.withMoves(hint.line.slice(0, index)).getView(0);
        const isUnbeatable = cards
          .slice(0, -1)
          .every((card) => !opponentKnown.some((other) => other.beats(card)));
        return (
          leading &&
          isUnbeatable &&
          hand.length === cards.length &&
          cards.every((card) => hand.includes(card))
        );
      }),
    "beats out": () => cards.every((card) => hasBeat(card)) && cards.at(-1) === hint.line.at(-1),
  };
  return checks[kind]();
}

test("each reason about cards is true of the real cards", () => {
  const checkedKinds = new Set();
  for (const hint of [...HINTS, ...ASKED_HINTS])
    for (const reason of (hint.why.reasons ?? []).filter(({ kind }) => kind !== "counted")) {
      expect([hint.text, isCardReasonTrue(reason, hint)]).toEqual([hint.text, true]);
      checkedKinds.add(reason.kind);
    }
  expect(checkedKinds.size).toBeGreaterThanOrEqual(12);
});

test("a counted reason names only cards that the user can see, and favours the best move", () => {
  const ideas = new Set();
  for (const { why, view } of [...HINTS, ...ASKED_HINTS].filter(
    (hint) => hint.why.reasons?.[0]?.kind === "counted",
  )) {
    const { idea, fact, share, rivalShare } = why.reasons[0];
    const isBurden =
      idea === "shedding"
        ? fact.kind !== "sheds"
        : fact.kind.startsWith("spends") || (idea === "high cards" && fact.cards?.[0].rankValue < 10);
    expect([fact, share > rivalShare]).toEqual([fact, (fact.seat === 0) !== !!isBurden]);
    expect([why.idea, (fact.cards ?? []).some((card) => view.unseen.includes(card))]).toEqual([idea, false]);
    ideas.add(idea);
  }
  expect(ideas.size).toBeGreaterThanOrEqual(5);
});

test("no hint contradicts its figures, and a gap of 3 points has a cause or else the usual rounds", () => {
  expect([...HINTS, ...ASKED_HINTS].flatMap(({ hint, text }) => findHintContradictions(hint, text))).toEqual(
    [],
  );
  const comparisons = ASKED_HINTS.filter(({ why }) => why.kind === "better").map(({ why }) => why);
  expect(comparisons.filter(({ idea, outcomes }) => !idea && !outcomes)).toEqual([]);
  expect(comparisons.filter(({ idea }) => idea).length).toBeGreaterThan(0.7 * comparisons.length);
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
    const afterBest = record.withMove(best.move);
    const winsAtOnce = getMoves(afterBest).some((reply) => afterBest.withMove(reply).winner === 1);
    expect(why.slips).toEqual(
      winsAtOnce ? [] : getMoves(afterBest).filter((reply) => !isForcedWin(afterBest, reply)),
    );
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
      const { hint, text, why } = createHint(record, 1, evaluation.move);
      expect([hint.best, hint.asked, findHintContradictions(hint, text)]).toEqual([best, evaluation, []]);
      expect(text.includes("\nBetter: ")).toBe(evaluation !== best && why.kind === "better");
      kinds.add(evaluation !== best && why.kind);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["better", "as good"]));
});

test("a lead that depends on a follow-up says so, and says what that card is", () => {
  const { record, view } = createHint(new KozelGame({ seed: 77055, computer: strongPlayer() }).record, 77055);
  const [lead, trump] = view.hand.filter((card) =>
    view.hand.some((other) => other.isTrump() && other.rank === card.rank),
  );
  const rounds = new RoundSampler(reconstructState(view), 1).sampleRounds(
    CardCodec.forTrump(view.trumpCard).encodeMove(lead),
  );
  const trumpId = CardCodec.forTrump(view.trumpCard).encodeMove(trump);
  const addingRounds = rounds.map((round) => ({ ...round, moves: [round.moves[0], 0, trumpId] }));
  const why = {
    kind: "better",
    rival: record.getLegalCards()[0],
    reasons: [],
    rivalReasons: [],
    plan: findPlan(view, lead, addingRounds),
  };
  expect(formatExplanation(why, lead, { view, formatter })).toContain(
    `If ${lead} is beaten, add your only trump ${trump}.`,
  );
});

test("no gap is called better than one that is called about as good", () => {
  const analysis = new PositionAnalysis(
    createRecord(77031, "AS,take,7D,QD,done").getUserTurns().at(-1).getView(),
    77031,
  );
  const comparisons = analysis.getMoves().map((move) => analysis.compareWithBest(move) === "equal");
  expect(comparisons).toEqual(comparisons.toSorted().reverse());
});

test("hint and hint with a move agree in an endgame that is too large to prove", () => {
  const moves =
    "7S,9C,done,6H,JH,JD,KD,done,6S,10C,10D,AD,10S,KC,KH,AC,done,8H,6C,8S,KS,done,6D,9D,done,9H,7C,9S,QS,QD,JC,QH,take";
  const game = new KozelGame({ seed: 1050, moves: moves.split(",") });
  const { best, others } = advise(game, 1050);
  for (const evaluation of [best, others[0]])
    expect(advise(game, 1050, evaluation.move)).toMatchObject({ best, asked: evaluation });
});

test("the parts of a comparison appear only where they apply", () => {
  const comparisons = [...HINTS, ...ASKED_HINTS].filter(({ why }) => "rivalReasons" in why);
  for (const { why, best, others, asked, view } of comparisons) {
    const { rival, equal, reasons, rivalReasons, outcomes } = why;
    const gap = toPoints(best) - toPoints([...others, asked].find((other) => other?.move === rival));
    const [cause, mechanism] = reasons;
    const isDirect =
      cause?.horizon === "round" && cause.fact.cards?.some((card) => card === best.move || card === rival);
    expect(equal === rival || equal === best.move).toBe(false);
    expect(
      [isDirect && mechanism, gap < 5 && rivalReasons[0], cause?.horizon === "round" && outcomes].filter(
        Boolean,
      ),
    ).toEqual([]);
    expect(reasons.length > 0 || outcomes !== undefined || (view.bankSize <= 1 && gap >= 3)).toBe(gap >= 3);
  }
  for (const part of [
    ({ equal }) => equal,
    ({ plan }) => plan,
    ({ reasons }) => reasons[1],
    ({ rivalReasons }) => rivalReasons[0],
  ])
    expect(comparisons.some(({ why }) => part(why))).toBe(true);
});

test("a hint is set against the simple policy's move, unless that is the best or another is proved to lose", () => {
  const hints = HINTS.filter(
    ({ view, best, why }) => view.bankSize > 1 && why.rival && simplePlayer(view) !== best.move,
  );
  expect(hints.map(({ why }) => why.rival)).toEqual(hints.map(({ view }) => simplePlayer(view)));
  expect(Math.max(...HINTS.map(({ others }) => others.length))).toBe(3);
});

test("a cost differs by 30% of the deals, and is never a known card that the computer keeps", () => {
  const costs = [...HINTS, ...ASKED_HINTS].flatMap(({ why, view }) =>
    (why.rivalReasons ?? []).map((cost) => ({ ...cost, view })),
  );
  const isKnownHolding = ({ fact, view }) =>
    fact.seat === 1 && fact.cards?.every((card) => view.opponentKnown.includes(card));
  expect(
    costs.filter((cost) => isKnownHolding(cost) || Math.abs(cost.share - cost.rivalShare) < 0.3),
  ).toEqual([]);
  expect(
    new Set(costs.map(({ fact }) => `${fact.seat} ${fact.kind === "holds"}`)).size,
  ).toBeGreaterThanOrEqual(3);
});
