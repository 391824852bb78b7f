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
