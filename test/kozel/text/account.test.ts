import { formatAccount } from "../../../src/kozel/text/account";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { createRecord } from "../../support/records";

const view = createRecord(313, "6C,AC,done,6H,QD,QS,take,9H").getView(0);
const createRounds = (points) =>
  points
    .slice(1)
    .map((endPoints, index) => ({ round: index + 1, startPoints: points[index], endPoints, lostPoints: 3 }));

test("the account has the chart, a balance that adds up, the turning point, missed wins and the undo command", () => {
  const review = { rounds: createRounds([50, 75, 25, 0]), missedWinRounds: [3], costliestRound: 2 };
  expect(formatAccount(review, { view, formatter: new CardFormatter(true) })).toBe(`Chance by round
100% |
75%  |  ##
50%  |####
25%  |######
round 1
Balance: 50 at the start - 9 by your moves - 41 by cards and computer = 0
Turning point: round 2, from 75% to 25%: you took 3 cards. Your moves cost 3 points.
The computer threw away a forced win in round 3.
To retry your costliest move, type undo 2.`);
});

test.each([1, 16, 17, 33, 34, 120])("the chart of %i rounds fits 40 columns", (roundCount) => {
  const review = { rounds: createRounds(Array(roundCount + 1).fill(100)), missedWinRounds: [] };
  const lines = formatAccount(review, { view, formatter: new CardFormatter() }).split("\n").slice(0, 6);
  expect(lines[1]).toMatch(/^100% \|█+$/);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(40);
});
