import { formatChart } from "../../../src/kozel/text/chart";
import { wrapProse } from "../../../src/util/wrapText";

const createRounds = (points) =>
  points.slice(1).map((endPoints, index) => ({ round: index + 1, startPoints: points[index], endPoints }));
const format = (points, columns?) =>
  wrapProse(formatChart(createRounds(points), true, columns).join("\n"), columns).split("\n");

test("it has a bar for each round, and then one for the chance now", () => {
  expect(format([50, 75, 25, 0])).toEqual(["100% |", "75%  |  ##", "50%  |####", "25%  |######", "round 1"]);
});

test.each([20, 30, 40, 80])("the chart of any game fits %i columns", (columns) => {
  for (let roundCount = 1; roundCount <= 130; roundCount++) {
    const lines = format(Array(roundCount + 1).fill(100), columns);
    expect([lines.length, lines.filter(({ length }) => length >= columns)]).toEqual([5, []]);
  }
});

test.each([
  [15, 32, "round 1         6         11"],
  [16, 17, "round 1    6    11   16"],
  [32, 33, "round 1    6    11   16   21   26   31"],
  [33, 18, "round 1    11   21   31"],
])(
  "the chart of %i rounds is %i columns wide, with a label at every fifth bar",
  (roundCount, width, axis) => {
    const lines = format(Array(roundCount + 1).fill(100));
    expect([lines[0], lines[4]]).toEqual([`100% |${"#".repeat(width)}`, axis]);
  },
);
