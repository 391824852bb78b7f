// The instructions that Kozel prints.

export const INTRO_TEXT = `Be the first to run out of cards. Type a card, such as 10h or qs, to play it.
Press Enter to end a round. You can also type hint, undo, help, rules or quit.`;

export const PUZZLE_INTRO_TEXT = `Puzzle: find the one move that wins by force, and then finish the game.
Type a card, or press Enter to end a round. You can also type hint or help.`;

export const RULES_TEXT = `Kozel has 36 cards, from 6 up to ace. The card under the bank sets the trump.
In each round one player leads, a card at a time, and the other defends.
A lead is beaten by a higher card of its suit. Any trump beats any plain card.
A lead and its beat make a trick, shown on the table as lead/beat.
After a beat, the leader may add a card of any rank that is on the table.
A defender who cannot or will not beat takes the table, and defends again.
If the leader stops, the tricks are discarded and the roles switch.
Then both draw up to six cards from the bank, the last leader first.
Once the bank is empty, the first player with no cards is the winner.
The other is the goat, which is what kozel means.`;
