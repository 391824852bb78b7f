import { listDrillMoves, storeReviewOfFinish } from "../../../src/kozel/cli/storedReviews";
import { practiceStore } from "../../../src/kozel/cli/stores";
import { createRecord } from "../../support/records";

jest.mock("../../../src/kozel/cli/stores", () => ({ practiceStore: { saveReview: jest.fn() } }));

const review = {
  errors: [
    { lostPoints: 9, idea: "pairs" },
    { lostPoints: 10, idea: "trumps" },
  ],
};
const record = createRecord(313, "6C,AC").withResignation();

test("a drill is an error of 10 points or more", () => {
  expect(listDrillMoves(review)).toEqual([review.errors[1]]);
});

test.each([
  [true, "game", "6C,AC,resign", true],
  [false, "game", "6C,AC,resign", false],
  [true, "puzzle", "6C,AC,resign", false],
  [true, "game", "resign", false],
])(
  "with isSaved=%p, a %s and the first finish %s, the review is stored: %p",
  (isSaved, kind, finishMoves, isStored) => {
    practiceStore.saveReview.mockClear();
    storeReviewOfFinish({ isSaved, entry: { id: 7, kind, finishMoves } }, review, record);
    expect(practiceStore.saveReview.mock.calls).toEqual(
      isStored ? [[7, record, { trumps: 10, pairs: 9 }, [review.errors[1]]]] : [],
    );
  },
);
