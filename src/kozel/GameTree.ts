// The tree of moves that have been played on one deal, as on an analysis board. It only grows.

import type { GameRecord } from "./rules/GameRecord";
import { type Seat, USER } from "./rules/types";
import { ASCII_FORMATTER } from "./text/CardFormatter";

/** The moves from the deal to a node, in the notation of --moves, and then RESIGNATION if there was one. */
export type Path = string;

export const RESIGNATION = "resign";

export function formatPath({ moves, isResigned }: GameRecord): Path {
  return [...moves.map(ASCII_FORMATTER.formatMove), ...(isResigned ? [RESIGNATION] : [])].join();
}

export function splitPath(path: Path): string[] {
  return path === "" ? [] : path.split(",");
}

/** No move's notation starts with another's, so a prefix of the text is a prefix of the moves. */
function passesThrough(line: Path, path: Path): boolean {
  return line.startsWith(path);
}

/** An immutable tree, stored as its lines. A line is the path to a leaf, and is replayed only when it is visited. */
export class GameTree {
  constructor(
    /** In the order begun. */
    readonly lines: readonly Path[] = [],
    /** The index of each line, starting with the current one and then by how recently each was current. */
    readonly recency: readonly number[] = [],
  ) {}

  hasPath(path: Path): boolean {
    return path === "" || this.findLineIndex(path) !== undefined;
  }

  /** Makes a line through `path` current: the most recent one, or else one that is extended or begun. */
  withPath(path: Path): GameTree {
    if (path === "") return this;
    const { lines, recency } = this;
    const existingIndex = this.findLineIndex(path);
    const index = existingIndex ?? recency.find((other) => passesThrough(path, lines[other])) ?? lines.length;
    const nextLines = existingIndex === undefined ? lines.toSpliced(index, 1, path) : lines;
    return new GameTree(nextLines, [...new Set([index, ...recency])]);
  }

  /** Returns the union, with this tree's line numbers and the current line of `other`. It is idempotent. */
  merge(other: GameTree): GameTree {
    const ownLines = new Set(this.lines);
    const newLines = other.lines.filter((line) => !ownLines.has(line));
    const union = newLines.reduce((tree: GameTree, line) => tree.withPath(line), this);
    const indices = new Map(union.lines.map((line, index) => [line, index]));
    const recency = other.recency
      .map((index) => other.lines[index])
      .map((line) => indices.get(line) ?? (union.findLineIndex(line) as number));
    return new GameTree(union.lines, [...new Set([...recency, ...union.recency])]);
  }

  /** Returns the index of the current line, or at its end that of the line that was current before. */
  findRedoIndex(path: Path): number | undefined {
    return this.recency.find((index) => this.lines[index] !== path);
  }

  /** Whether the user has two different moves in one position. The seats alternate, from `firstLeader`. */
  hasUserBranch(firstLeader: Seat): boolean {
    const userMoves = new Map<Path, string>();
    return this.lines.map(splitPath).some((moves) =>
      moves.some((move, index) => {
        if ((firstLeader + index) % 2 !== USER || move === RESIGNATION) return false;
        return userMoves.getOrInsert(moves.slice(0, index).join(), move) !== move;
      }),
    );
  }

  private findLineIndex(path: Path): number | undefined {
    return this.recency.find((index) => passesThrough(this.lines[index], path));
  }
}
