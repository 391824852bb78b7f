import fc from "fast-check";
import { expertPlayer, playMatch, simplePlayer } from "../../../src";
import * as handSizeCap from "../../../src/kozel/engine/network/handSizeCap";
import { EndgameRoot } from "../../../src/kozel/engine/EndgameRoot";
import { RolloutSampler } from "../../../src/kozel/engine/rollout/RolloutSampler";
import { COACH_PARAMS, EXPERT_PARAMS, getPhase } from "../../../src/kozel/engine/searchParams";
import { searchRoot } from "../../../src/kozel/engine/searchRoot";
import { reconstructState } from "../../../src/kozel/rules/InformationState";
import { applyMoves, createPosition, formatMoves, parseMoveIds } from "../../support/cards";
import { createRecord } from "../../support/records";
import { scaleRunCount } from "../../support/runCount";
import { createSmallEndgame, isForcedWin } from "../../support/smallEndgames";

test("in an endgame it runs no rollout, and claims and plays a forced win exactly when there is one", async () => {
  const runRollouts = jest.spyOn(RolloutSampler.prototype, "runRollout");
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const position = createSmallEndgame(seed);
      const moves = [...position.generateMoves()];
      const winningMoves = moves.filter((move) => isForcedWin(position, move));
      const [{ move, mateScore }] = searchRoot({ position, history: [] }, seed, EXPERT_PARAMS).rootMoves;
      expect(Math.sign(mateScore)).toBe(winningMoves.length > 0 ? 1 : -1);
      expect(winningMoves.length > 0 ? winningMoves : moves).toContain(move);
    }),
    { numRuns: scaleRunCount(0.3) },
  );
  expect(runRollouts).not.toHaveBeenCalled();
  runRollouts.mockRestore();
});

test("a take above the hand-size cap is a root move for the coach, but not for the expert", () => {
  const state = reconstructState(
    createRecord(2, "7D,8D,done,10H,take,QH,take,8H,take,JS,take,QC,take,7C").getView(),
  );
  const countMoves = (params) => searchRoot(state, 1, params).rootMoves.length;
  const { size } = state.position.generateMoves();
  expect([countMoves(COACH_PARAMS), countMoves(EXPERT_PARAMS)]).toEqual([size, size - 1]);
});

test("the expert beats the simple level", () => {
  expect(playMatch(expertPlayer(1), simplePlayer, 10, 4).share).toBeGreaterThanOrEqual(0.8);
});

test("the expert may take above the cap once its opponent has hoarded", () => {
  const position = applyMoves(createPosition("6♣ A♣", "6♦ 7♦ 8♦ 9♦ 10♦ J♦ Q♦ K♦ 7♣", "A♦ 7♠ 8♠"), "6♣");
  const hasHoarded = jest.spyOn(handSizeCap, "hasOpponentHoarded");
  const moveCounts = [false, true].map((value) => {
    hasHoarded.mockReturnValue(value);
    return searchRoot({ position, history: [] }, 1, EXPERT_PARAMS).rootMoves.length;
  });
  hasHoarded.mockRestore();
  expect(moveCounts).toEqual([1, 2]);
});

test.each([
  ["wins", 1, -1, ["end", "7♣"]],
  ["is unproved, and the beat loses", 0, -1, ["end", "7♣"]],
  ["is unproved, like the beat", 0, 0, ["7♣"]],
])("in an endgame, the moves if a take above the cap %s", (_, takeScore, beatScore, expected) => {
  const position = applyMoves(createPosition("6♣ A♣", "6♦ 7♦ 8♦ 9♦ 10♦ J♦ Q♦ K♦ 7♣"), "6♣");
  const [take, beat] = parseMoveIds("end 7♣");
  const getRootMoves = jest.spyOn(EndgameRoot.prototype, "getRootMoves").mockReturnValue([
    { move: take, mateScore: takeScore },
    { move: beat, mateScore: beatScore },
  ]);
  const { rootMoves } = searchRoot({ position, history: [] }, 1, EXPERT_PARAMS);
  getRootMoves.mockRestore();
  expect(rootMoves.map(({ move }) => formatMoves([move]))).toEqual(expected);
});

test("each bank size has one phase", () => {
  expect([24, 7, 6, 4, 3, 2].map(getPhase)).toEqual(["early", "early", "late", "late", "final", "final"]);
});
