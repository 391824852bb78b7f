// The instructions that Kozel prints.

import type { HelpText } from "../../console/Prompter";

export const INTRO_TEXT = `Be the first to run out of cards. Type a card, such as 10h or qs, to play it.
Press Enter to end a round. You can also type hint, undo, help, rules or quit.`;

export const PUZZLE_INTRO_TEXT = `Puzzle: find the one move that wins by force, and then finish the game.
Type a card, or press Enter to end a round. You can also type hint or help.`;

const RULES_TEXT = `Kozel has 36 cards, from 6 up to ace. The card under the bank sets the trump.
In each round one player leads, a card at a time, and the other defends.
A lead is beaten by a higher card of its suit. Any trump beats any plain card.
A lead and its beat make a trick, shown on the table as lead/beat.
After a beat, the leader may add a card of any rank that is on the table.
A defender who cannot or will not beat takes the table, and defends again.
If the leader stops, the tricks are discarded and the roles switch.
Then both draw up to six cards from the bank, the last leader first.
Once the bank is empty, the first player with no cards is the winner.
The other is the goat, which is what kozel means.`;

const SHARED_COMMANDS = `  review   your errors, and how the game went (review 2 shows the second)
  retry 2  go back to the second error of the last review
  history  the moves so far, a round to a line
  undo     take back your last move (undo 7 goes back to round 7)
  redo     return to where you were before undoing`;

export function createHelpText(isResumable: boolean): HelpText {
  const help = `Commands:
  10h      play a card (or h10, ten of hearts, or 10 if only one ten is legal)
  Enter    end the round, as do take when you defend and done when you lead
  hint     the best move, and why (hint 9h judges that move)
${SHARED_COMMANDS}
  seen     where each card is, as far as you could know
  sort     switch your hand between suit order and rank order
  rules    explain the game (guide explains how to play it well)
  resign   give the game up, as a loss
  quit     stop${isResumable ? "; once you have moved, a line of options resumes the game" : " the game"}`;
  return { help, rules: RULES_TEXT };
}

export const POST_GAME_HELP_TEXT: HelpText = {
  help: `Commands:
${SHARED_COMMANDS}
  again    deal anew (after a game, again strong changes the level too)
  rules    explain the game (guide explains how to play it well)
  quit     leave`,
  rules: RULES_TEXT,
};

export const DRILL_HELP_TEXT: HelpText = {
  help: `Commands:
  10h      answer with a card
  Enter    answer by ending the round, as do take and done
  hint     the best move, and why; the drill then does not count as solved
  seen     where each card is, as far as you could know
  history  the moves of the game up to here
  rules    explain the game (guide explains how to play it well)
  resign   give this drill up, and see the answer
  quit     stop`,
  rules: RULES_TEXT,
};
