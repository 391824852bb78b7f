import { parseStoredConfig } from "../../../src/kozel/config";
import { createEntry, replayMoves, serializeMoves } from "../../../src/kozel/storage/entry";
import { createRecord } from "../../support/records";

const config = parseStoredConfig("--seed 313 --level casual");
const record = createRecord(313, "6C,AC");

test("a new entry is over only if its game is, and has no result", () => {
  expect([
    createEntry(config, record, true),
    createEntry(config, record.withResignation(), false),
  ]).toMatchObject([
    { kind: "game", level: "casual", isOver: 0, isCounted: 1, result: null, moves: "6C,AC" },
    { isOver: 1, isCounted: 0, result: null, moves: "6C,AC,resign" },
  ]);
});

test.each(["", "resign", "6C,AC", "6C,AC,resign"])("the moves %j replay to themselves", (moves) => {
  expect(serializeMoves(replayMoves(createEntry(config, record, true), moves))).toBe(moves);
});
