// Formats the history of a game and its lines, and where undo and redo have gone.

import { joinLines } from "../../util/strings";
import type { GameRecord } from "../rules/GameRecord";
import { compareBySuit } from "../rules/KozelGameCard";
import { type KozelEvent, type Move, SEATS, USER } from "../rules/types";
import type { CardFormatter } from "./CardFormatter";
import { formatEvents } from "./events";
import { formatInstruction } from "./movePhrases";

/** `record` is the end of the line, and is undefined if the line cannot be replayed. */
type Line = { readonly record: GameRecord | undefined; readonly isCurrent: boolean };

/** Formats the moves of `events`, one string per round. It omits draws, so it shows no hidden card. */
function formatRounds(events: readonly KozelEvent[], formatter: CardFormatter): string[] {
  let text = "";
  for (const event of events) {
    const isUser = event.seat === USER;
    if (event.kind === "round") text += `\n${event.round}. ${isUser ? "Your" : "Computer's"} lead:`;
    if (event.kind === "lead") text += ` ${formatter.formatCard(event.card)}`;
    if (event.kind === "beat") text += `/${formatter.formatCard(event.card)}`;
    if (event.kind === "take") text += `, ${isUser ? "you" : "the computer"} took`;
    if (event.kind === "end") text += ", discarded";
    if (event.kind === "resign")
      text += `${text.endsWith(":") ? "" : ","} ${isUser ? "you" : "the computer"} resigned`;
    if (event.kind === "win") text += `, ${isUser ? "you" : "the computer"} won`;
  }
  return text.replace(/:$/, ": no card yet").trimStart().split("\n");
}

function formatStartingHands(finish: GameRecord, round: number, formatter: CardFormatter): string {
  const start = finish.getPreviousRecords().find((record) => record.round === round) ?? finish;
  const [userHand, computerHand] = SEATS.map((seat) =>
    formatter.formatCards(start.getView(seat).hand.toSorted(compareBySuit)).join(" "),
  );
  return `   you: ${userHand}; computer: ${computerHand}`;
}

/** A line branches at its first move that no earlier line has. */
function formatLines(lines: readonly Line[], formatter: CardFormatter): string[] {
  const seenPaths = new Set<string>();
  return lines.map(({ record, isCurrent }, index) => {
    if (record === undefined) return `Line ${index + 1}: it cannot be read`;
    const actions = [...record.moves.map(formatter.formatMove), ...(record.isResigned ? ["resign"] : [])];
    let path = "";
    const paths = actions.map((action) => (path += `${action},`));
    const branchIndex = paths.findIndex((other) => !seenPaths.has(other));
    for (const other of paths) seenPaths.add(other);
    const { round } = record.getPreviousRecords()[branchIndex] ?? record;
    const start = index === 0 ? "the deal" : `${actions[branchIndex]} in round ${round}`;
    const result = record.winner === undefined ? "unfinished" : record.winner === USER ? "won" : "lost";
    return `Line ${index + 1}: from ${start} to round ${record.round}, ${result}${isCurrent ? " (current)" : ""}`;
  });
}

/** At a finish, each round has both hands at its start. */
export function formatHistory(record: GameRecord, lines: readonly Line[], formatter: CardFormatter): string {
  const rounds = formatRounds(record.getView(USER).history, formatter).map((text, index) =>
    joinLines([text, record.winner !== undefined && formatStartingHands(record, index + 1, formatter)]),
  );
  return [...rounds, ...(lines.length > 1 ? formatLines(lines, formatter) : [])].join("\n");
}

export function formatUndo(
  undoneAction: Move | "resign",
  record: GameRecord,
  formatter: CardFormatter,
): string {
  if (undoneAction === "resign") return `Back in round ${record.round}, where you resigned.`;
  return `Back in round ${record.round}, where your move was: ${formatInstruction(undoneAction, { view: record.getView(USER), formatter })}`;
}

/** `lineNumber` is undefined if the game has one line. */
export function formatRedo(
  record: GameRecord,
  lineNumber: number | undefined,
  formatter: CardFormatter,
): string {
  return joinLines([
    `Back in round ${record.round}, ${lineNumber ? `at the end of line ${lineNumber}` : "where you were before undoing"}.`,
    record.winner !== undefined && formatEvents(record.getView(USER).history.slice(-1), formatter),
  ]);
}
