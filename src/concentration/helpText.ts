// The instructions that Concentration prints.

import type { HelpText } from "../console/Prompter";

export function formatIntro(hide: boolean): string {
  return `Find the pairs: turn up two cards by typing each as row,column, such as 0,0.
You can also type help, rules or quit.${hide ? "" : " To hide old boards, start with --hide."}`;
}

export const HELP_TEXT: HelpText = {
  help: `Commands:
  2,1     turn up the card in row 2, column 1 (2 1, 2;1 and (2,1) also work)
  help    show this list
  rules   explain the game
  quit    stop and show the scores`,
  rules: `The cards lie face down, and each has a partner. On your turn, turn up two.
If they match, they stay face up, you score a point and you go again.
If not, both are turned back and the next player has a turn.
When every card is face up, the player with the most points is the winner.`,
};
