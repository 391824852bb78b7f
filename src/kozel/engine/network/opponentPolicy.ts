// A tabular opponent policy. The opponent considers its legal cards in ascending order and plays each with
// a probability that depends on the card class and the bucket. If it skips them all, it ends the round.

import type { CardId } from "../../rules/CardSet";
import type { Position } from "../../rules/Position";
import { BUCKET_COUNT, CARD_CLASS_COUNT, getBucketIndex, getCardClass } from "./FeatureEncoder";

export const POLICY_TABLE_SIZE = BUCKET_COUNT * CARD_CLASS_COUNT;

export function getPolicyIndex(position: Position, card: CardId): number {
  return getBucketIndex(position) * CARD_CLASS_COUNT + getCardClass(card);
}
