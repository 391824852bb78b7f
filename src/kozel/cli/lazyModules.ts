// Modules that are loaded on demand, because a plain game through a pipe uses none of them.

export const loadCoach = (): typeof import("./CoachCommands") => require("./CoachCommands");
export const loadGuide = (): typeof import("../text/guide") => require("../text/guide");
export const loadPractice = (): typeof import("./practice") => require("./practice");
export const loadStoredReviews = (): typeof import("./storedReviews") => require("./storedReviews");
export const loadGameList = (): typeof import("./gameList") => require("./gameList");
export const loadPuzzles = (): typeof import("./puzzles") => require("./puzzles");
export const loadSavedGames = (): typeof import("./savedGames") => require("./savedGames");
