import { KozelGame, simplePlayer } from "../../../src";
import { RoundSampler } from "../../../src/kozel/engine/RoundSampler";
import { reconstructState } from "../../../src/kozel/rules/InformationState";
import { END_ROUND } from "../../../src/kozel/rules/Position";

const game = new KozelGame({ seed: 1 });
while (game.bankSize > 8) game.play(simplePlayer(game.getView()));
const state = reconstructState(game.getView());
const sampler = new RoundSampler(state, 1);
const moves = [...state.position.generateMoves()];

test("each move is played to the end of its round, on the same varied deals", () => {
  const [rounds, otherRounds] = [moves[0], moves.at(-1)].map((move) => sampler.sampleRounds(move));
  for (const { start, moves: plies, beforeDraws, afterDraws } of rounds) {
    expect([plies[0], plies.indexOf(END_ROUND), beforeDraws.bankSize]).toEqual([
      moves[0],
      plies.length - 1,
      start.bankSize,
    ]);
    expect(plies.reduce((position, ply) => position.withMove(ply), start)).toEqual(afterDraws);
  }
  expect(otherRounds.map(({ start }) => start)).toEqual(rounds.map(({ start }) => start));
  expect(new Set(rounds.map(({ start }) => `${start.bank}`)).size).toBeGreaterThan(50);
});

test("playToBankEnd stops between the rounds in which the bank runs out", () => {
  for (const { beforeDraws } of sampler.playToBankEnd(sampler.sampleRounds(moves[0])))
    expect([beforeDraws.bankSize, beforeDraws.table.size]).toEqual([0, 0]);
});
