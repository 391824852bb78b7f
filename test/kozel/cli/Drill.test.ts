import { KozelGame, parseCard } from "../../../src";
import { Drill } from "../../../src/kozel/cli/Drill";
import { PositionAnalysis } from "../../../src/kozel/coach/PositionAnalysis";
import { createDeck } from "../../support/cards";

const { record, formatter } = new KozelGame({
  deck: createDeck("6♣ 6♦ 9♥ J♣ K♠ A♠", "7♣ 7♦ 8♥ 10♣ K♦ K♥", "6♠"),
});
const createDrill = (card) => new Drill(record, parseCard(card), 1, formatter);

test.each([
  [4, true],
  [5, false],
])("an answer that loses %i points is correct: %p", (lostPoints, expected) => {
  const computeLoss = jest.spyOn(PositionAnalysis.prototype, "computeLoss").mockReturnValue(lostPoints);
  const isCorrect = createDrill("A♠").isCorrect(parseCard("9h"));
  computeLoss.mockRestore();
  expect(isCorrect).toBe(expected);
});

test("a drill is an error only if its move is not a correct answer", () => {
  expect(["A♠", "6♣"].map((card) => createDrill(card).isStillError())).toEqual([true, false]);
});

test("a wrong answer is explained, and after any other the move of the game is", () => {
  const explainedCards = [parseCard("K♠"), parseCard("6♣"), "resign"].map(
    (answer) => /Why: .*?([AK]♠)/.exec(createDrill("A♠").formatJudgement(answer))[1],
  );
  expect(explainedCards).toEqual(["K♠", "A♠", "A♠"]);
});
