import { parseCard } from "../../../src";
import { formatAccount } from "../../../src/kozel/text/account";
import { CardFormatter } from "../../../src/kozel/text/CardFormatter";
import { wrapProse } from "../../../src/util/wrapText";
import { createRecord } from "../../support/records";

const view = createRecord(313, "6C,AC,done,6H,QD,QS,take,9H").getView(0);
const createRounds = (points) =>
  points
    .slice(1)
    .map((endPoints, index) => ({ round: index + 1, startPoints: points[index], endPoints, lostPoints: 3 }));
const createError = (round, lostPoints, idea) => ({
  view: { round },
  played: { move: "take" },
  best: { move: parseCard("10h") },
  lostPoints,
  idea,
});
const format = (review, columns?) =>
  wrapProse(
    formatAccount(
      { errors: [], missedWinRounds: [], ...review },
      { view, formatter: new CardFormatter(true) },
    ),
    columns,
  );

test("the account has the chart, the turning point, missed wins, every error and the cost by idea", () => {
  const errors = [createError(1, 5, "trumps"), createError(2, 12, "pairs"), createError(2, 9, "trumps")];
  expect(format({ rounds: createRounds([50, 75, 25, 0]), missedWinRounds: [3], errors }))
    .toBe(`Chance by round
100% |
75%  |  ##
50%  |####
25%  |######
round 1
Turning point: round 2, from 75% to 25%: you took 3 cards. Your moves cost 3
  points.
The computer threw away a forced win in round 3.
1. round 1: take, better 10H: 5 points, trumps
2. round 2: take, better 10H: 12 points, pairs
3. round 2: take, better 10H: 9 points, trumps
Cost: 26 points: trumps 14, pairs 12.
Type review 2 to see an error in full, retry 2 to play it again, or guide.`);
});

test.each([
  [[50, 54], undefined],
  [[50, 55], "round 1, from 50% to 55%: your attack was beaten and you drew KC. Your moves cost 3 points."],
])("the turning point of %j", (points, expected) => {
  expect(
    /Turning point: (.*)\nCost/s.exec(format({ rounds: createRounds(points) }))?.[1].replace("\n ", ""),
  ).toBe(expected);
});

test("ten errors of every idea fit 22 lines", () => {
  const ideas = [
    "trumps",
    "shedding",
    "high cards",
    "pairs",
    "the lead",
    "the face-up trump",
    "the endgame",
    "other",
  ];
  const errors = Array.from({ length: 10 }, (_, index) => createError(30, 100, ideas[index % ideas.length]));
  expect(
    format({ rounds: createRounds([50, 75, 25, 0]), missedWinRounds: [3], errors }).split("\n"),
  ).toHaveLength(22);
});

test.each([1, 15, 16, 17, 32, 33, 34, 120])(
  "the chart of %i rounds is not wrapped at 40 columns",
  (roundCount) => {
    const review = { rounds: createRounds(Array(roundCount + 1).fill(100)) };
    const lines = format(review, 40).split("\n").slice(0, 6);
    expect(lines).toEqual(format(review).split("\n").slice(0, 6));
    expect(lines[1]).toMatch(/^100% \|#+$/);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(40);
  },
);

test.each([
  [[], "it was not finished"],
  [[{ kind: "end", seat: 1 }], "you beat the attack"],
  [
    [
      { kind: "take", seat: 1, cards: [1] },
      { kind: "win", seat: 0 },
    ],
    "the computer took 1 card and you went out",
  ],
])("a turning point with the events %j", (events, expected) => {
  const rounds = [{ round: 1, startPoints: 50, endPoints: 90, lostPoints: 0 }];
  const context = {
    view: { history: [{ kind: "round", round: 1 }, ...events] },
    formatter: new CardFormatter(),
  };
  expect(formatAccount({ rounds, errors: [], missedWinRounds: [] }, context)).toContain(
    `to 90%: ${expected}. Your moves cost nothing.`,
  );
});

test.each([
  [15, 32, "round 1         6         11"],
  [16, 17, "round 1    6    11   16"],
  [32, 33, "round 1    6    11   16   21   26   31"],
  [33, 18, "round 1    11   21   31"],
])(
  "the chart of %i rounds is %i columns wide, with a label at every fifth bar",
  (roundCount, width, axis) => {
    const lines = format({ rounds: createRounds(Array(roundCount + 1).fill(100)) }).split("\n");
    expect([lines[1], lines[5]]).toEqual([`100% |${"#".repeat(width)}`, axis]);
  },
);
