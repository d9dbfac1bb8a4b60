/** The coach's remarks, in the player's language. */
import { indexOf, suitName, suitOf } from "../../board/cards/cards";
import { about, seatName } from "../../game/names";
import { hasWords, list, t, type Arguments } from "../../ui/words/words.svelte";
import type { Remark } from "./routes";

/** "the queen of spades". */
export const the = (card: string, id: "the-card" | "top-card" = "the-card") =>
  t(id, { rank: t("rank", { rank: indexOf(card) }), suit: suitName(suitOf(card)) });

/** A move is a card's name or, for a pass, several. */
export function moveName(cards: string[]): string {
  const [first = "", ...more] = cards;
  if (!more.length) return the(first);
  return t("other-pass", { cards: list([the(first, "top-card"), ...more.map((one) => the(one))]) });
}

/** A remark's arguments, with its cards, suits, seats and chances put into words. */
export function worded(given: Record<string, unknown>): Arguments {
  const { card, move: own, other, suit, seat, leader } = given;
  const args = { ...given } as Arguments;
  if (typeof card === "string")
    Object.assign(args, { card: the(card), top: the(card, "top-card") });
  if (typeof own === "string") args.move = own.includes(" ") ? t("advised-pass") : the(own);
  if (typeof other === "string") args.other = moveName(other.split(" "));
  if (typeof suit === "string") args.suit = suitName(suit);
  if (typeof seat === "number") Object.assign(args, about(seat));
  if (typeof leader === "number") {
    Object.assign(args, { winner: about(leader).who, leader: seatName(leader) });
  }
  for (const name of ["chance", "other_chance"]) {
    if (name in given) args[name] = t("how-often", { tenths: Number(given[name]) });
  }
  return args;
}

/** Each by the first of `kinds` that has words for it. A code from a later release is left out. */
export function sentences(remarks: Remark[], kinds = ["reason"]): string {
  return remarks
    .flatMap(({ reason, arguments: given }) => {
      const id = kinds.map((kind) => `${kind}-${reason}`).find(hasWords);
      return id ? t(id, worded(given)) : [];
    })
    .join(" ");
}

/** All that a hint or a decision says. */
export const explanation = (said: Remark & { also: Remark[] }) => sentences([said, ...said.also]);
