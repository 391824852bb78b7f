// Modules that are loaded on demand, because a plain game through a pipe uses none of them.

export const loadCoach = (): typeof import("../coachApi") => require("../coachApi");
export const loadGameList = (): typeof import("./gameList") => require("./gameList");
export const loadPuzzles = (): typeof import("./puzzles") => require("./puzzles");
export const loadSavedGames = (): typeof import("./savedGames") => require("./savedGames");
