/** The coach's remarks, in the player's language. */
import { rankLabel, suitName, suitOf } from "../../board/cards/cards";
import { about, seatName } from "../../game/names";
import { hasMessage, list, t, type Arguments } from "../../ui/words/words.svelte";
import type { Remark } from "./routes";

const WITH_PARTNERS = ["partners-reason", "reason"];

/** "the queen of spades". */
export const theCard = (card: string, id: "the-card" | "top-card" = "the-card") =>
  t(id, { rank: t("rank", { rank: rankLabel(card) }), suit: suitName(suitOf(card)) });

/** A move is a card's name or, for a pass, several. */
export function moveName(cards: string[]): string {
  const [first = "", ...more] = cards;
  if (!more.length) return theCard(first);
  return t("other-pass", {
    cards: list([theCard(first, "top-card"), ...more.map((one) => theCard(one))]),
  });
}

/** A remark's arguments, with its cards, suits, seats and chances put into words. */
export function formatArguments(given: Record<string, unknown>): Arguments {
  const { card, cards, move: own, other, suit, seat, leader } = given;
  const args = { ...given } as Arguments;
  if (typeof card === "string")
    Object.assign(args, { card: theCard(card), top: theCard(card, "top-card") });
  if (typeof cards === "string") args.cards = list(cards.split(" ").map((one) => theCard(one)));
  if (typeof own === "string") args.move = own.includes(" ") ? t("advised-pass") : theCard(own);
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

/** A sentence may begin with a card's name, which is "the king of clubs" anywhere else. */
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Each remark in words, from the first prefix in `kinds` that has a message for its code. A code
 * from a later release has no message, and is left out. A remark at a table of partners has words
 * of its own wherever the usual ones would be false.
 */
export function sentences(remarks: Remark[], kinds = ["reason"]): string {
  return remarks
    .flatMap(({ reason, arguments: given }) => {
      const wording = given.partners ? WITH_PARTNERS : kinds;
      const id = wording.map((kind) => `${kind}-${reason}`).find(hasMessage);
      return id ? capitalised(t(id, formatArguments(given))) : [];
    })
    .join(" ");
}

/** All that a hint or a decision says. */
export const explanation = (said: Remark & { also: Remark[] }) => sentences([said, ...said.also]);
