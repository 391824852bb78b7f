import { Scoreboard } from "../../src/concentration/Scoreboard";
import { wrapText } from "../../src/util/wrapText";

test("computers follow the human players, and are numbered only if there are several", () => {
  expect(new Scoreboard(["Ann"], 1).names).toEqual(["Ann", "Computer"]);
  expect(new Scoreboard([], 2).names).toEqual(["Computer 1", "Computer 2"]);
});

test("passTurn cycles through the players, and the header has the scores", () => {
  const scoreboard = new Scoreboard(["Ann", "Bob"], 0);
  scoreboard.points[1] = 2;
  scoreboard.passTurn();
  expect(wrapText(scoreboard.formatTurnHeader())).toBe("Bob's turn.\nScores: Ann has 0, Bob has 2.");
  scoreboard.passTurn();
  expect(scoreboard.currentName).toBe("Ann");
});

test("a tie names only those who share the top score", () => {
  const scoreboard = new Scoreboard(["Ann", "Bob", "Cy"], 0);
  scoreboard.points.splice(0, 3, 2, 1, 2);
  expect(scoreboard.formatScores()).toBe("Ann: 2 points\nBob: 1 point\nCy: 2 points");
  expect(scoreboard.formatResult()).toBe("It is a tie between Ann and Cy");
});

test.each([
  [["Ann", "Ann"], "names must differ"],
  [["Ann", " "], "a name is empty"],
  [["a".repeat(101)], "limit of 100 characters"],
  [[], "from 1 to 100"],
  [-1, "from 1 to 100"],
  [["Ann", 7], "players must be a number or an array of names"],
  ["Ann", "players must be a number or an array of names"],
])("refuses the names %j", (names, cause) => {
  expect(() => new Scoreboard(names, 0)).toThrow(cause);
});

test.each(["a", "🐐"])("a name of 100 times %s is within the limit", (character) => {
  expect(new Scoreboard([character.repeat(100)], 0).currentName).toBe(character.repeat(100));
});
