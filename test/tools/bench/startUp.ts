import { playGame, Random } from "../../../src";
import { createOpponent } from "../opponents";
import { printHeading, formatStartRatio, computeMedian, printResult, measureProcess } from "./measure";

const COMMANDS = [
  ["IntGame"],
  ["StringGame"],
  ["AbilityGame"],
  ["kozel"],
  ["IntGame --rows 100 --cols 100"],
  ["IntGame --rows 100 --cols 100 --computer expert"],
  ["kozel --level expert --first computer"],
  ["kozel", "hint"],
  ["kozel --puzzle"],
];

export function benchmarkStartUp(scale: number): void {
  printHeading("A whole process: start, first prompt, quit");
  for (const [command, ...inputLines] of COMMANDS) {
    const [program, ...args] = command.split(" ");
    const input = [...inputLines, "quit"].join("\n");
    const measureRun = (runIndex: number) =>
      measureProcess([`dist/${program}.js`, ...args, `--seed=${runIndex}`], input);
    printResult(
      [command.replace("--rows 100 --cols 100", "100×100"), ...inputLines].join(", "),
      formatStartRatio(scale < 1 ? 3 : 31, measureRun),
    );
  }

  const opponent = createOpponent("takes often", new Random(1));
  const games = Array.from({ length: 200 }, (_, seed) => ({
    seed,
    moves: playGame(opponent, opponent, seed).moves.slice(0, -2),
  }));
  const { seed, moves } = games.reduce((longest, game) =>
    game.moves.length > longest.moves.length ? game : longest,
  );
  const start = ["dist/kozel.js", `--seed=${seed}`];
  for (const command of ["", "undo", "undo 1", "seen"]) {
    const measureResume = () =>
      measureProcess([...start, `--moves=${moves.join()}`], command ? `${command}\nquit` : "quit");
    const ratios = Array.from(
      { length: scale < 1 ? 5 : 31 },
      () => measureResume() / measureProcess(start, "quit"),
    );
    printResult(
      `kozel, ${moves.length} moves resumed${command && `, ${command}`}`,
      `${computeMedian(ratios).toFixed(2)} × its own start`,
    );
  }
}
