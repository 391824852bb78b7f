import { describeEvent } from "../../../src";
import { parseCards } from "../../support/cards";

test("a win lists the computer's last cards by suit and then by rank", () => {
  expect(describeEvent({ kind: "win", seat: 0, loserHand: parseCards("6♦ A♣ 7♣") })).toMatch(
    /It still holds 7♣ A♣ 6♦$/,
  );
});
