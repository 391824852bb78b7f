// The invariant of saved games, which knows none of the rules of lines: every position that was shown after a
// move can be reached again, and a counted result never changes.

import { Random, Refusal } from "../../../src";
import { createTempDirectory, selectKozelReply } from "../../support/programs";
import { scaleRunCount } from "../../support/runCount";
import { INTERRUPT, runKozel } from "../../support/stores";

const LEVELS = ["simple", "casual"];
/** A sequence must show more positions than this, so one with few moves gets further visits. */
const POSITION_COUNT_THRESHOLD = 8;
const [MIN_VISIT_COUNT, MAX_VISIT_COUNT] = [10, 30];
const COMMAND_WEIGHTS = {
  move: 12,
  "other move": 4,
  undo: 2,
  "undo 1": 1,
  redo: 2,
  "redo 1": 1,
  resign: 1,
  retry: 0.1,
};

/** Identifies a position by its level and by the rounds that `history` prints. */
function readPosition(output: string): string {
  const history = output.slice(output.lastIndexOf(": history\n"));
  return `${output.match(/(?<=^Level: ).*|(?<=game against )\w+/)} ${history.match(/^\d+\. .*/gm)}`;
}

function selectOtherMove(output: string, random: Random): string {
  const cards = output.slice(output.lastIndexOf("Your hand:")).match(/\w+[♣♦♥♠]/g) ?? [];
  return [...cards, "", "", "", ""][random.nextInt(cards.length + 4)];
}

/** Runs one program with random options and commands, and adds each position shown after a move to `positions`. */
function runRandomVisit(directory, random, positions, resumeLines, canNest) {
  const newGame = `--seed ${random.nextInt(2)} --level ${LEVELS[random.nextInt(2)]} --first you`;
  const routes = [
    newGame,
    newGame,
    "--continue",
    `--game ${1 + random.nextInt(3)}`,
    resumeLines.at(-1) ?? newGame,
  ];
  const options = routes[random.nextInt(routes.length)];
  const level = /--level (\w+)/.exec(options)?.[1];
  function* generateInput() {
    for (let count = random.nextInt(14); count > 0; count--) {
      const command = Object.keys(COMMAND_WEIGHTS)[random.sampleIndex(Object.values(COMMAND_WEIGHTS))];
      if (canNest && random.nextInt(12) === 0)
        yield () => runRandomVisit(directory, random, positions, resumeLines, false);
      if (command === "retry") yield* ["review", "retry 1"];
      else if (command === "move") yield selectKozelReply;
      else yield command === "other move" ? (output) => selectOtherMove(output, random) : command;
      let isPlayed = false;
      yield (output) => {
        isPlayed = /: [^\n]*\nYou (lead|beat|take|end|resign)(?![^]*\nSorry)/.test(
          output.slice(output.lastIndexOf(": history\n") + 9),
        );
        return "history";
      };
      const isAction = /move|resign/.test(command);
      yield (output) =>
        void (
          isAction &&
          isPlayed &&
          positions.add(readPosition(`Level: ${level}\n`.repeat(Number(!!level)) + output))
        );
    }
    yield random.nextInt(2) ? INTERRUPT : "quit";
  }
  try {
    resumeLines.push(
      ...(runKozel(directory, options, generateInput()).match(/(?<=^Resume with: ).*/m) ?? []),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Visits every position that --game, redo N and undo reach. */
function listReachablePositions(directory: string): Set<string> {
  const positions = new Set<string>();
  const entryCount = runKozel(directory, "--games").match(/^ \d\. /gm).length;
  function* generateInput() {
    let isRefused = false;
    const checkRefusal = (output) => void (isRefused = /\nSorry, .*\n.*$/.test(output));
    for (let lineNumber = 1; ; lineNumber++) {
      yield* [`redo ${lineNumber}`, checkRefusal];
      if (isRefused) return;
      while (!isRefused)
        yield* ["history", (output) => void positions.add(readPosition(output)), "undo", checkRefusal];
    }
  }
  // Each visit moves its entry to the front of the list.
  for (let count = 0; count < entryCount; count++)
    runKozel(directory, `--game ${entryCount}`, generateInput());
  return positions;
}

const readTotals = (directory) =>
  runKozel(directory, "--games")
    .match(/\d+(?= won| lost)/g)
    ?.map(Number) ?? [];

test.each(Array.from({ length: scaleRunCount(0.03) }, (_, seed) => seed))(
  "every position shown after a move can be reached again, and no counted result changes: seed %i",
  (seed) => {
    const [directory, random, positions, resumeLines] = [
      createTempDirectory(),
      new Random(seed),
      new Set<string>(),
      [],
    ];
    let totals = [];
    for (let visit = 0; visit < MAX_VISIT_COUNT; visit++) {
      if (visit >= MIN_VISIT_COUNT && positions.size > POSITION_COUNT_THRESHOLD) break;
      runRandomVisit(directory, random, positions, resumeLines, true);
      const nextTotals = readTotals(directory);
      expect(totals.filter((count, index) => !(nextTotals[index] >= count))).toEqual([]);
      totals = nextTotals;
    }
    const reachablePositions = listReachablePositions(directory);
    expect(positions.size).toBeGreaterThan(POSITION_COUNT_THRESHOLD);
    expect([...positions.difference(reachablePositions)]).toEqual([]);
    expect(readTotals(directory)).toEqual(totals);
    // There are two deals.
    expect(totals.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(2);
  },
);
