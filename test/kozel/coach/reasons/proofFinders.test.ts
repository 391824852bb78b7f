import { findFinalCards, findLaterBeat } from "../../../../src/kozel/coach/reasons/proofFinders";
import { MovePair } from "../../../../src/kozel/coach/reasons/MovePair";
import * as informationState from "../../../../src/kozel/rules/InformationState";
import { applyMoves, createPosition, parseGameCards, parseGameMove } from "../../../support/cards";

afterEach(() => jest.restoreAllMocks());

/** The user holds `hand` and is to move, and `variation` is both players' moves. Spades are trumps. */
function runFinder(finder, { hand, computerHand, lead = "", variation, other }) {
  const position = lead
    ? applyMoves(createPosition(`${lead} ${computerHand}`, hand), lead)
    : createPosition(hand, computerHand);
  jest.spyOn(informationState, "reconstructState").mockReturnValue({ position });
  const view = {
    seat: position.currentSeat,
    hand: parseGameCards(hand),
    trumpCard: parseGameCards("6♠")[0],
    opponentKnown: [],
  };
  const moves = variation.split(" ").map(parseGameMove);
  const evidence = {
    principalVariation: moves,
    ideas: [],
    bestRounds: [moves.slice(0, 2)],
    alternativeRounds: [[parseGameMove(other)]],
  };
  const cards = finder(new MovePair(view, moves[0], parseGameMove(other), evidence));
  return (cards && cards.join(" ")) || undefined;
}

const findFinalLeads = (pair) => findFinalCards(pair, "leads");
const findFinalBeats = (pair) => findFinalCards(pair, "beats");

const LEADS = { hand: "6♣ K♦ A♦", computerHand: "7♣", variation: "K♦ take A♦ take 6♣", other: "6♣" };
const BEATS = { hand: "9♣ 7♠", computerHand: "9♦ A♥", lead: "6♣", variation: "9♣ 9♦ 7♠", other: "7♠" };

test.each([
  [findFinalLeads, LEADS, "K♦ A♦ 6♣"],
  [findFinalLeads, { hand: "7♣ A♣", computerHand: "8♦ 7♠", variation: "A♣ 7♠ 7♣", other: "7♣" }, "7♣"],
  [findFinalLeads, { ...LEADS, variation: "K♦ take" }, undefined],
  [findFinalLeads, BEATS, undefined],
  [findFinalBeats, BEATS, "9♣ 7♠"],
  [findFinalBeats, LEADS, undefined],
  [findLaterBeat, BEATS, "7♠ 9♦"],
  [findLaterBeat, LEADS, undefined],
])("%p of %j gives %p", (finder, position, expected) => {
  expect(runFinder(finder, position)).toBe(expected);
});
