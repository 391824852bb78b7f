import { ABILITIES, AbilityT, AbilityTToString, StringToAbilityT } from "../../src";

test("lists the abilities in order, then NONE", () => {
  expect(Object.values(AbilityT).map(AbilityTToString).join(" ")).toBe(
    "strong weak tough sickly clever dense wise foolish dexterous fumbling agile clumsy " +
      "fast slow charming unpleasant attractive ugly none",
  );
  expect(ABILITIES).toEqual(Object.values(AbilityT).slice(0, -1));
});

test.each(ABILITIES)("reads %s in any case", (ability) => {
  expect(StringToAbilityT(AbilityTToString(ability).toUpperCase())).toBe(ability);
});

test.each(["", "none", "mighty", "constructor", "0"])("reads %j as NONE", (text) => {
  expect(StringToAbilityT(text)).toBe(AbilityT.NONE);
});
