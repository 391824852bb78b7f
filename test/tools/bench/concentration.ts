import { ArrayT, Bag, ConcentrationT, Random } from "../../../src";
import { ComputerPlayer } from "../../../src/concentration/computers/ComputerPlayer";
import { estimateMean, Z_95 } from "../../../src/util/statistics";
import { printHeading, computeMedian, printResult, measureTime } from "./measure";

const FLIP_COUNT = 1000;
const createPairs = (cardCount: number) => Array.from({ length: cardCount }, (_, index) => index >> 1);

/** Times the setup of a board and a sequence of misses. Output is encoded and discarded. */
function measureBoard(rows: number, cols: number): { setup: number; flip: number; bytes: number } {
  let [flipCount, bytes] = [0, 0];
  const console = {
    print: (text: string) => void (bytes += Buffer.from(text).length),
    ask: () => (flipCount < FLIP_COUNT ? `${flipCount % rows},${flipCount++ % cols}` : "quit"),
  };
  const deck = new ArrayT(createPairs(rows * cols));
  const start = performance.now();
  const game = new ConcentrationT(rows, cols, 2, deck, { keepOrder: true, console });
  return { setup: performance.now() - start, flip: measureTime(() => game.Play()) / FLIP_COUNT, bytes };
}

/** Returns the margin of the expert, in pairs, over a perfect memory that always tries a new card. */
function playExpertGame(pairCount: number, game: number): number {
  const random = new Random(3, game);
  const board = new Bag(createPairs(2 * pairCount), random).drawAll();
  const players = [true, false].map(
    (isPolicyApplicable) => new ComputerPlayer<number>("expert", 1, board.length, isPolicyApplicable, random),
  );
  const flipCard = (pick: { row: number; col: number }) => {
    for (const player of players) player.observeCard(pick, board[pick.col]);
    return pick;
  };
  let margin = 0;
  for (let currentSeat = game % 2, remainingPairs = pairCount; remainingPairs > 0;) {
    const first = flipCard(players[currentSeat].chooseCell());
    const second = flipCard(players[currentSeat].chooseCell(first));
    if (board[first.col] === board[second.col]) {
      for (const player of players) player.observeMatch([first, second]);
      margin += currentSeat === 0 ? 1 : -1;
      remainingPairs--;
    } else {
      currentSeat = 1 - currentSeat;
    }
  }
  return margin;
}

export function benchmarkConcentration(scale: number): void {
  printHeading("Concentration");
  const runs = Array.from({ length: scale < 1 ? 5 : 21 }, () => [
    measureBoard(25, 40),
    measureBoard(100, 100),
  ]);
  const formatGrowth = (cost: "setup" | "flip" | "bytes") =>
    `${computeMedian(runs.map(([small, large]) => large[cost] / small[cost])).toFixed(1)} ×`;
  printResult("set-up, 10,000 cards against 1,000", formatGrowth("setup"));
  printResult(
    "a flip, 10,000 cards against 1,000",
    `${formatGrowth("flip")}, for ${formatGrowth("bytes")} the text`,
  );

  const games = 100_000 * scale;
  const { mean, standardError } = estimateMean(
    Array.from({ length: games }, (_, game) => playExpertGame(18, game)),
  );
  printResult(
    "expert's lead on 18 pairs",
    `${mean.toFixed(2)} ±${(Z_95 * standardError).toFixed(2)} pairs, ${games} games`,
  );
}
