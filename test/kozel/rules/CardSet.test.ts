import fc from "fast-check";
import { CardSet, NO_CARD } from "../../../src/kozel/rules/CardSet";

const card = fc.nat(36);
const cards = fc.uniqueArray(card, { maxLength: 37, size: "max" }).map((ids) => ids.sort((a, b) => a - b));

test("reads as a sorted array does", async () => {
  await fc.assert(
    fc.property(cards, card, (ids, id) => {
      const set = CardSet.from(ids);
      expect([...set]).toEqual(ids);
      expect([set.size, set.isEmpty(), set.has(id)]).toEqual([
        ids.length,
        ids.length === 0,
        ids.includes(id),
      ]);
      expect([set.getLowest(), set.getHighestIn(set)]).toEqual([ids[0] ?? NO_CARD, ids.at(-1) ?? NO_CARD]);
    }),
  );
});

test("combines as sets do", async () => {
  await fc.assert(
    fc.property(cards, cards, card, (a, b, id) => {
      const set = CardSet.from(a);
      expect([...set.intersection(CardSet.from(b))]).toEqual(a.filter((element) => b.includes(element)));
      expect([...set.difference(CardSet.from(b))]).toEqual(a.filter((element) => !b.includes(element)));
      expect(set.countIntersection(CardSet.from(b))).toBe(a.filter((element) => b.includes(element)).length);
      expect(set.trumpCount).toBe(a.filter((element) => element >= 27).length);
      expect(set.countPlainOfRank(2)).toBe(a.filter((element) => element >= 6 && element < 9).length);
      set.addAll(CardSet.from(b));
      set.remove(id);
      expect(new Set(set)).toEqual(new Set([...a, ...b].filter((element) => element !== id)));
    }),
  );
});
