// The assignment's enumeration of abilities, and its conversions.

import { validateEnum, validateType } from "../util/validation";

/** Each member's value is its printed form, so a card of this type prints as a word. */
export enum AbilityT {
  STRONG = "strong",
  WEAK = "weak",
  TOUGH = "tough",
  SICKLY = "sickly",
  CLEVER = "clever",
  DENSE = "dense",
  WISE = "wise",
  FOOLISH = "foolish",
  DEXTEROUS = "dexterous",
  FUMBLING = "fumbling",
  AGILE = "agile",
  CLUMSY = "clumsy",
  FAST = "fast",
  SLOW = "slow",
  CHARMING = "charming",
  UNPLEASANT = "unpleasant",
  ATTRACTIVE = "attractive",
  UGLY = "ugly",
  NONE = "none",
}

/** The abilities that can be cards, in order: all but NONE. */
export const ABILITIES: readonly AbilityT[] = Object.freeze(Object.values(AbilityT).slice(0, -1));

export function AbilityTToString(ability: AbilityT): string {
  validateEnum("ability", ability, Object.values(AbilityT));
  return ability;
}

export function StringToAbilityT(text: string): AbilityT {
  validateType("text", text, "string");
  return ABILITIES.find((ability) => AbilityTToString(ability) === text.toLowerCase()) ?? AbilityT.NONE;
}
