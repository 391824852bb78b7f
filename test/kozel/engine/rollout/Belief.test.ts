import fc from "fast-check";
import { KozelGame, parseCard, Random } from "../../../../src";
import { OPPONENT_POLICIES } from "../../../../src/kozel/engine/network/loadWeights";
import { Belief } from "../../../../src/kozel/engine/rollout/Belief";
import { reconstructState } from "../../../../src/kozel/rules/InformationState";
import { createDeck, parseMoveIds } from "../../../support/cards";
import { createIndistinguishableGames } from "../../../support/indistinguishableGames";

const [strongPolicy, simplePolicy] = OPPONENT_POLICIES;

test("a determinization is consistent with the information state, even after random play", async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.nat(25),
      fc.constantFrom(strongPolicy, simplePolicy),
      (seed, moveCount, policy) => {
        const state = reconstructState(createIndistinguishableGames(seed, moveCount)[0].getView());
        const belief = new Belief(policy, state);
        const summarize = ({ hands, bank, bankSize, revealedCards }) => ({
          hiddenCards: [...hands[1], ...bank.slice(0, bankSize)].sort(),
          visible: [hands[0], hands[1].size, bank[0], hands[1].intersection(revealedCards)],
        });
        expect(summarize(belief.sampleDeterminization(new Random(seed)))).toEqual(summarize(state.position));
        expect(belief.logLikelihood).toBeGreaterThan(-Infinity);
      },
    ),
  );
});

test("under the simple policy, an opponent who takes is unlikely to hold a trump", () => {
  const game = new KozelGame({ deck: createDeck("6♣ 7♣ 8♣ 9♣ 10♣ 6♠", "6♦ 7♦ 8♦ 9♦ 10♦ J♦", "A♠") });
  game.playCard(parseCard("6♣"));
  const [belief, random] = [new Belief(simplePolicy, reconstructState(game.getView())), new Random(1)];
  const hands = Array.from({ length: 200 }, () => belief.sampleDeterminization(random).hands[1]);
  expect(hands.filter((hand) => hand.has(parseMoveIds("K♠")[0])).length).toBeLessThan(5);
  expect(hands.filter((hand) => hand.has(parseMoveIds("K♦")[0])).length).toBeGreaterThan(40);
});

test("a played card removes each slot with the probability that the slot held it", () => {
  const belief = new Belief(
    simplePolicy,
    reconstructState(new KozelGame({ seed: 1, first: "you" }).getView()),
  );
  const createMarginal = (...probabilities) => Array.from({ length: 36 }, (_, id) => probabilities[id] ?? 0);
  // Card 0 is in the three slots with probabilities 0.2, 0.3 and 0.5. Card n + 1 can only be in slot n.
  const marginals = [createMarginal(0.2, 0.8), createMarginal(0.3, 0, 0.7), createMarginal(0.5, 0, 0, 0.5)];
  Object.assign(belief, { cardMarginals: marginals, logLikelihood: 0 });
  belief.conditionOnCard(0);
  // A slot is replaced by the next one if the card came from it or from an earlier slot.
  expect(marginals.map((marginal) => marginal.slice(1, 4))).toEqual([
    [expect.closeTo(0.8 * 0.8), expect.closeTo(0.2 * 0.7), 0],
    [0, expect.closeTo(0.5 * 0.7), expect.closeTo(0.5 * 0.5)],
  ]);
  expect(belief.logLikelihood).toBeCloseTo(Math.log(0.2 + 0.3 + 0.5));
});

test("the log-likelihood of a take is that of skipping every beat that the opponent may hold", () => {
  const game = new KozelGame({ deck: createDeck("A♣ 7♣ 8♣ 9♣ 10♣ 6♠", "6♦ 7♦ 8♦ 9♦ 10♦ J♦", "A♠") });
  game.playCard(parseCard("A♣"));
  const policy = simplePolicy.map(() => 0.75);
  // Of the 29 unseen cards, 7 are trumps. After the take, the user draws one of the 22 plain cards.
  const slotLikelihood = (21 + 7 * 0.25) / 29;
  expect(new Belief(policy, reconstructState(game.getView())).logLikelihood).toBeCloseTo(
    6 * Math.log(slotLikelihood),
  );
});
