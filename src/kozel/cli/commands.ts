// The table of Kozel's commands, from which their dispatch and their help are derived.

import type { GameConsole } from "../../console/GameConsole";
import type { HelpText } from "../../console/Prompter";
import { ParseError, Refusal } from "../../util/errors";
import { formatList, quoteInput } from "../../util/strings";
import type { KozelGame } from "../KozelGame";
import { LEVEL_NAMES, type LevelName } from "../players/levels";
import type { Move } from "../rules/types";
import { formatGuide } from "../text/guide";
import { RULES_TEXT } from "../text/helpText";
import { formatHistory, formatRedo, formatUndo } from "../text/history";
import { parseMove } from "../text/notation";
import { formatCardLocations } from "../text/table";
import type { CoachCommands } from "./CoachCommands";

export type PromptKind = "game" | "drill" | "post-game";
export type NextDeal = { readonly nextLevel: LevelName | undefined };

/** What a command acts on. */
export interface CommandContext {
  readonly game: KozelGame;
  readonly console: GameConsole;
  readonly coach: CoachCommands;
  readonly runPractice?: () => void;
  /** Plays a move in a game, or answers a drill. It returns the text to print. */
  playAction(action: Move | "resign"): string;
}

/** After a `review`, the table is not drawn again, so that it stays on the screen. */
export type CommandResult = {
  readonly text?: string;
  readonly hidesTable?: true;
  readonly nextDeal?: NextDeal;
};

interface Command {
  readonly name: string;
  /** It matches a whole normalized line. Its group, if any, is the argument. */
  readonly pattern: RegExp;
  readonly prompts: readonly PromptKind[];
  readonly help: string;
  readonly run: (context: CommandContext, argument: string) => CommandResult;
}

const ALL_PROMPTS: readonly PromptKind[] = ["game", "drill", "post-game"];
const MOVE_PROMPTS: readonly PromptKind[] = ["game", "drill"];
const TREE_PROMPTS: readonly PromptKind[] = ["game", "post-game"];

/** An empty line ends the round. */
function parseTypedMove(line: string, game: KozelGame): Move {
  const { leading, legal } = game.getView();
  if (line === "") return leading ? "done" : "take";
  return parseMove(line, legal, game.formatter);
}

/** `usage` is the message for an argument that is not a number. */
function parseOptionalNumber(argument: string, usage: string): number | undefined {
  if (!/^\d{0,9}$/.test(argument)) throw new Refusal(`${quoteInput(argument)} is not ${usage}`);
  return argument === "" ? undefined : Number(argument);
}

function parseLevel(argument: string, { puzzleStart }: KozelGame): LevelName | undefined {
  if (argument && puzzleStart !== undefined) throw new Refusal("a puzzle has no level");
  const level = LEVEL_NAMES.find((name) => name === argument);
  if (argument === "" || level !== undefined) return level;
  throw new Refusal(`${quoteInput(argument)} is not a level; use ${formatList(LEVEL_NAMES, "or")}`);
}

/** In a puzzle, a bare retry returns to the start. */
function retryDecision(context: CommandContext, argument: string): Move | "resign" {
  const { game } = context;
  if (argument !== "" || game.puzzleStart === undefined) return context.coach.retryError(argument);
  return game.undo(game.record.getUserTurns(game.puzzleStart).at(0)?.round);
}

/** In the order of the help. A line that matches none of them is a move. */
const COMMANDS: readonly Command[] = [
  {
    name: "hint",
    // The verbs are those of a printed hint, which a user may type back.
    pattern: /^hint(?: (?:lead |add |beat (?:.+ )?with |beat )?(.+))?$/,
    prompts: MOVE_PROMPTS,
    help: "the best move, and why (hint 9h judges that move)",
    run: ({ coach, game }, move) => ({ text: coach.giveHint(move ? parseTypedMove(move, game) : undefined) }),
  },
  {
    name: "review",
    pattern: /^review(?: |(?=\d)|$)(.*)/,
    prompts: TREE_PROMPTS,
    help: "your errors, and how the game went (review 2 shows the second)",
    run: ({ coach }, number) => ({
      text: number ? coach.showError(number) : coach.runReview(),
      hidesTable: true,
    }),
  },
  {
    name: "retry",
    pattern: /^retry(?: |(?=\d)|$)(.*)/,
    prompts: TREE_PROMPTS,
    help: "play an error of the last review again, as in retry 2",
    run: (context, number) => ({
      text: formatUndo(retryDecision(context, number), context.game.record, context.game.formatter),
    }),
  },
  {
    name: "history",
    pattern: /^history$/,
    prompts: ALL_PROMPTS,
    help: "the moves so far, a round to a line",
    run: ({ game }) => ({ text: formatHistory(game.record, game.listLines(), game.formatter) }),
  },
  {
    name: "undo",
    pattern: /^undo(?:\b|(?=\d)) ?(?:to )?(?:round )?(.*)/,
    prompts: TREE_PROMPTS,
    help: "take back your last move (undo 7 goes back to round 7)",
    run({ game }, round): CommandResult {
      const undoneMove = game.undo(parseOptionalNumber(round, "a round; try undo or undo 3"));
      return { text: formatUndo(undoneMove, game.record, game.formatter) };
    },
  },
  {
    name: "redo",
    pattern: /^redo(?:\b|(?=\d)) ?(?:to )?(?:line )?(.*)/,
    prompts: TREE_PROMPTS,
    help: "go to the end of the line of play (redo 2 picks line 2)",
    run({ game }, line): CommandResult {
      game.redo(parseOptionalNumber(line, "a line; try redo or redo 2"));
      const { lines, recency } = game.tree;
      return { text: formatRedo(game.record, lines.length > 1 ? recency[0] + 1 : undefined, game.formatter) };
    },
  },
  {
    name: "seen",
    pattern: /^seen$/,
    prompts: ALL_PROMPTS,
    help: "where each card is, as far as you could know",
    run: ({ game, console }) => ({
      text: formatCardLocations(game.getView(), game.formatter, console.columns),
    }),
  },
  {
    name: "sort",
    pattern: /^sort$/,
    prompts: ALL_PROMPTS,
    help: "switch your hand between suit order and rank order",
    run: ({ game }) => ({ text: `Your cards are now in ${game.sortHand()} order.` }),
  },
  {
    name: "guide",
    pattern: /^guide$/,
    prompts: ALL_PROMPTS,
    help: "how to play well",
    run: ({ game }) => ({ text: formatGuide(game.formatter), hidesTable: true }),
  },
  {
    name: "resign",
    pattern: /^resign$/,
    prompts: MOVE_PROMPTS,
    help: "give this one up",
    run: (context) => ({ text: context.playAction("resign") }),
  },
  {
    name: "again",
    pattern: /^again(?:$| (?:(?:--)?level )?)(.*)/,
    prompts: ["post-game"],
    help: "deal anew (after a game, again strong changes the level too)",
    run: ({ game }, level) => ({ nextDeal: { nextLevel: parseLevel(level, game) } }),
  },
  {
    name: "practice",
    pattern: /^practi[cs]e$/,
    prompts: ["post-game"],
    help: "drill the errors of your saved games",
    run({ runPractice }): CommandResult {
      runPractice?.();
      return {};
    },
  },
];

/** Prompter itself runs rules and quit. */
export function createHelpText(prompt: PromptKind): HelpText {
  const moveRows = [
    { name: "10h", help: "play a card (or h10, ten of hearts, or 10 for your only legal ten)" },
    { name: "Enter", help: "end the round, as do take when you defend and done when you lead" },
  ];
  const rows = [
    ...(MOVE_PROMPTS.includes(prompt) ? moveRows : []),
    ...COMMANDS.filter(({ prompts }) => prompts.includes(prompt)),
    { name: "rules", help: "explain the game" },
    { name: "quit", help: "stop" },
  ];
  return {
    help: ["Commands:", ...rows.map(({ name, help }) => `  ${name.padEnd(8)}  ${help}`)].join("\n"),
    rules: RULES_TEXT,
  };
}

/** Runs the command or the move `line`, or throws a Refusal. */
export function executeCommand(line: string, prompt: PromptKind, context: CommandContext): CommandResult {
  const command = COMMANDS.find(({ pattern }) => pattern.test(line));
  if (command?.prompts.includes(prompt)) return command.run(context, command.pattern.exec(line)?.[1] ?? "");
  if (prompt === "post-game") throw new ParseError("the game is over; type review, undo, again, quit");
  if (command === undefined) return { text: context.playAction(parseTypedMove(line, context.game)) };
  const purpose = prompt === "drill" ? "not for a drill" : "for a game that is over";
  throw new Refusal(`${command.name} is ${purpose}; to give this one up, type resign`);
}
