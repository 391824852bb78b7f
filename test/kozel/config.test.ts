import { formatConfig, parseStoredConfig } from "../../src/kozel/config";
import { STORED_PUZZLE_OPTIONS } from "../support/records";

test.each([
  "--seed 1 --level simple",
  "--seed 2 --level expert --first you --ascii --review --moves 6C,done",
  STORED_PUZZLE_OPTIONS,
])("formatConfig is the inverse of parsing: %#", (line) => {
  expect(formatConfig(parseStoredConfig(line))).toBe(line);
});
