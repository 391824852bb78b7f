// The public API. API.md describes each export.

export { Array2T } from "./containers/Array2T";
export { ArrayT } from "./containers/ArrayT";
export { Bag } from "./containers/Bag";
export { List } from "./containers/List";

export type { GameConsole } from "./console/GameConsole";
export type { ExitReason } from "./console/Prompter";
export { Refusal } from "./util/errors";
export { Random } from "./util/Random";

export { ABILITIES, AbilityT, AbilityTToString, StringToAbilityT } from "./concentration/AbilityT";
export { CardT } from "./concentration/CardT";
export type { ComputerLevel } from "./concentration/computers/ComputerPlayer";
export { type ConcentrationOptions, ConcentrationT } from "./concentration/ConcentrationT";
export { runConcentration } from "./concentration/main";
export type { DeckType } from "./concentration/options";

export { playKozel } from "./kozel/cli/KozelSession";
export type {
  Comparison,
  ExplainedMove,
  Explanation,
  Hint,
  Idea,
  MoveAnnotation,
  MoveEvaluation,
  Progress,
  Reason,
  Review,
  RoundSummary,
} from "./kozel/coach/types";
export { advise, assess, hint, review } from "./kozel/coachApi";
export { formatResumeOptions } from "./kozel/config";
export { KozelGame } from "./kozel/KozelGame";
export { type GameResult, type MatchResult, playGame, playMatch } from "./kozel/match";
export { casualPlayer, expertPlayer, LEVELS, simplePlayer, strongPlayer } from "./kozel/players/levels";
export { Card, type Rank, type Suit } from "./kozel/rules/Card";
export type { GameRecord, IllegalCardReason, IllegalMoveReason } from "./kozel/rules/GameRecord";
export { KozelGameCard } from "./kozel/rules/KozelGameCard";
export { COMPUTER, USER } from "./kozel/rules/types";
export type { Cards, KozelEvent, Move, Seat, Strategy, Trick, VariationPly, View } from "./kozel/rules/types";
export type { KozelOptions } from "./kozel/setup";
export type { CardFormatter } from "./kozel/text/CardFormatter";
export { describeEvent } from "./kozel/text/events";
export { parseCard } from "./kozel/text/notation";
