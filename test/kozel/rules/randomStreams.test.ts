import {
  getExplanationStream,
  getMoveStream,
  NEXT_GAME_STREAM,
  PUZZLE_STREAM,
} from "../../../src/kozel/rules/randomStreams";

test("no two uses share a stream, and none shares the shuffle's", () => {
  const plyStreams = Array.from({ length: 500 }, (_, ply) => [getMoveStream(ply), getExplanationStream(ply)]);
  const streams = [0, NEXT_GAME_STREAM, PUZZLE_STREAM, ...plyStreams.flat()];
  expect(new Set(streams).size).toBe(streams.length);
});
