// The program's one connection to the saved games.

import { writeText } from "../../console/stdio";
import { escapeControlCharacters } from "../../util/strings";
import { Connection } from "../storage/Connection";
import { GameStore } from "../storage/GameStore";
import { PracticeStore } from "../storage/PracticeStore";
import { standardConsole } from "../../console/GameConsole";
import { showProgress } from "./progress";

const connection = new Connection({
  onProgress: (fraction): void => showProgress(standardConsole, "Importing", fraction),
  onSkippedFile(path: string, cause: string): void {
    writeText(`kozel: ${escapeControlCharacters(`skipped the damaged file ${path}: ${cause}`)}\n`, 2);
  },
});

export const gameStore = new GameStore(connection);
export const practiceStore = new PracticeStore(connection);
