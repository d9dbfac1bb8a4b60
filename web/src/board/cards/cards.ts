/** Cards are their names, such as "QS". This module words and orders them; it knows no rule. */
import { list, t } from "../../ui/words/words.svelte";

export type SortOrder = "rising" | "falling" | "rank";

const RANKS = "23456789TJQKA";
/** In the order of a sorted hand. */
export const SUITS = ["C", "D", "S", "H"];

/** A suit's cards, from the 2 to the ace. */
export const suitCards = (suit: string) => [...RANKS].map((rank) => rank + suit);
export const DECK = SUITS.flatMap(suitCards);

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

/** The rank as it is printed in a card's corner, with "10" for the ten. */
export const rankLabel = (card: string) => rankOf(card).replace("T", "10");

export const suitName = (suit: string) => t("suit", { suit });

/** "queen of spades". */
export const cardName = (card: string) =>
  t("card", { rank: t("rank", { rank: rankLabel(card) }), suit: suitName(suitOf(card)) });

export const cardNames = (cards: readonly string[]) => list(cards.map(cardName));

export function sortCards(cards: readonly string[], order: SortOrder = "rising"): string[] {
  const suit = (card: string) => SUITS.indexOf(suitOf(card));
  const rank = (card: string) => RANKS.indexOf(rankOf(card)) * (order === "falling" ? -1 : 1);
  const [first, second] = order === "rank" ? [rank, suit] : [suit, rank];
  return [...cards].sort((a, b) => first(a) - first(b) || second(a) - second(b));
}
