/** The coach's reasons, in the player's language. */
import { indexOf, suitName, suitOf } from "../../board/cards/cards";
import { seatName } from "../../game/names";
import { hasWords, t, type Arguments } from "../../ui/words/words.svelte";
import type { Hint } from "./routes";

/** "the queen of spades". */
const withArticle = (id: "the-card" | "top-card", card: string) =>
  t(id, { rank: t("rank", { rank: indexOf(card) }), suit: suitName(suitOf(card)) });

/** A reason as a sentence; nothing for a code from a later release. */
export function sentence({ reason, arguments: given }: Pick<Hint, "reason" | "arguments">): string {
  const id = `reason-${reason}`;
  const args: Arguments = { ...given };
  if (typeof given.card === "string") {
    args.card = withArticle("the-card", given.card);
    args.top = withArticle("top-card", given.card);
  }
  if (typeof given.suit === "string") args.suit = suitName(given.suit);
  if (typeof given.seat === "number") args.name = seatName(given.seat);
  return hasWords(id) ? t(id, args) : "";
}
