#!/usr/bin/env node
import "./console/checkNodeVersion";
import { ABILITIES, AbilityT, StringToAbilityT } from "./concentration/AbilityT";
import { runConcentration } from "./concentration/main";

runConcentration<AbilityT>({
  name: "ability-game",
  values: () => ABILITIES,
  read: (text) => (StringToAbilityT(text) === AbilityT.NONE ? undefined : StringToAbilityT(text)),
  expected: `an ability: ${ABILITIES.join(", ")}`,
});
