import { formatCount, formatList } from "../util/strings";
import { validateArgument, validateInteger } from "../util/validation";
import { preventBreaks } from "../util/wrapText";
import { MAX_PLAYER_COUNT, validateNames } from "./validation";
import { formatValue } from "./values";

function createPlayerNames(players: number | readonly string[]): readonly string[] {
  if (typeof players === "number") {
    if (players !== 0) validateInteger("the number of players", players, 1, MAX_PLAYER_COUNT);
    return Array.from({ length: players }, (_, index) => `Player ${index + 1}`);
  }
  const areNames = Array.isArray(players) && players.every((name) => typeof name === "string");
  validateArgument("players", players, areNames, "a number or an array of names");
  return players.map(formatValue);
}

/** The players' names and points, and the current player. Human players precede computers. */
export class Scoreboard {
  readonly names: readonly string[];
  readonly points: number[];
  currentPlayerIndex: number = 0;
  turnCount: number = 0;

  constructor(humanPlayers: number | readonly string[], computerCount: number) {
    const computerNames = Array.from({ length: computerCount }, (_, index) =>
      computerCount === 1 ? "Computer" : `Computer ${index + 1}`,
    );
    this.names = [...createPlayerNames(humanPlayers), ...computerNames];
    validateNames(this.names);
    this.points = this.names.map(() => 0);
  }

  get currentName(): string {
    return this.names[this.currentPlayerIndex];
  }

  addPoint(): void {
    this.turnCount++;
    this.points[this.currentPlayerIndex]++;
  }

  passTurn(): void {
    this.turnCount++;
    this.currentPlayerIndex = (this.currentPlayerIndex + 1) % this.names.length;
  }

  formatTurnHeader(): string {
    const scores = this.names.map((name, index) => preventBreaks(`${name} has ${this.points[index]}`));
    return `${preventBreaks(`${this.currentName}'s`)} turn.\nScores: ${scores.join(", ")}.`;
  }

  formatScores(): string {
    return this.names.map((name, index) => `${name}: ${formatCount(this.points[index], "point")}`).join("\n");
  }

  formatResult(): string {
    const maxPoints = Math.max(...this.points);
    const winners = this.names.filter((_, index) => this.points[index] === maxPoints);
    return winners.length === 1 ? `${winners[0]} wins` : `It is a tie between ${formatList(winners, "and")}`;
  }
}
