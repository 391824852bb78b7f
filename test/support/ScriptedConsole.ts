import type { GameConsole } from "../../src/console/GameConsole";

/** Returns the given lines as input, and records the output. */
export class ScriptedConsole implements GameConsole {
  output = "";
  clear?: () => void;
  private readonly lines: string[];

  constructor(...lines: string[]) {
    this.lines = lines;
  }

  print(text: string) {
    this.output += `${text}\n`;
  }

  ask(prompt: string) {
    const line = this.lines.shift();
    this.print(prompt + (line ?? ""));
    return line;
  }

  findLines(prefix: string) {
    return this.output.split("\n").filter((line) => line.startsWith(prefix));
  }
}
