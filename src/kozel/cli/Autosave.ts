import { escapeControlCharacters } from "../../util/strings";
import { type Seat, USER } from "../rules/types";
import { type SavedGame, SaveDirectory } from "./SaveDirectory";

/** Keeps one game's file up to date. A signal handler cannot run during a prompt, so it saves before each. */
export class Autosave {
  private hasReportedError: boolean = false;

  /** `lastSave` is the file to continue, if any. */
  constructor(
    private readonly printLine: (text: string) => void,
    private isCounted: boolean,
    private lastSave?: SavedGame,
    readonly directory: SaveDirectory = new SaveDirectory(),
  ) {}

  /** An undo or redo, for which `isMove` is false, updates an unfinished game's file but creates no file. */
  saveGame(options: string, winner: Seat | undefined, isMove: boolean): void {
    if (!isMove && this.lastSave?.result !== "unfinished") return;
    if (this.lastSave && !this.isWritable(this.lastSave))
      [this.lastSave, this.isCounted] = [undefined, false];
    const savedAt = new Date().toISOString();
    const fileName = this.lastSave?.fileName ?? `${savedAt.replace(/[:.]/g, "-")}-${process.pid}.txt`;
    const result = winner === undefined ? "unfinished" : winner === USER ? "won" : "lost";
    const game: SavedGame = { fileName, options, savedAt, result, isCounted: this.isCounted };
    try {
      this.directory.writeGame(game);
      [this.lastSave, this.hasReportedError] = [game, false];
    } catch (error) {
      const cause = escapeControlCharacters((error as Error).message);
      if (!this.hasReportedError) this.printLine(`This game cannot be saved: ${cause}`);
      this.hasReportedError = true;
    }
  }

  /** A file is never overwritten once its game is finished, or once another process has written to it. */
  private isWritable({ fileName, options, result }: SavedGame): boolean {
    return result === "unfinished" && (this.directory.readGame(fileName)?.options ?? options) === options;
  }
}
