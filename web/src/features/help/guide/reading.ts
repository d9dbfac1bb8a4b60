/** Reading cards as a newcomer is taught to. What is legal and who takes a trick, the host says. */
import { indexOf, sortCards, suitName, suitOf } from "../../../board/cards/cards";
import { t } from "../../../ui/words/words.svelte";

export const QUEEN = "QS";

/** From the lowest rank to the highest. */
export const byRank = (cards: readonly string[]) => sortCards(cards, "rank");

/** Those of `cards` that stay under `top` in its suit, from the lowest. */
export const under = (cards: readonly string[], top: string) =>
  byRank(cards).filter((card) => suitOf(card) === suitOf(top) && byRank([card, top])[1] === top);

/** The worst to be left holding first: the queen, the spades above her, then the high cards. */
export function byDanger(cards: readonly string[]): string[] {
  const worst = [QUEEN, "AS", "KS"].filter((card) => cards.includes(card));
  return [...new Set([...worst, ...byRank(cards).reverse()])];
}

/** "the queen of spades". */
export const the = (card: string) =>
  t("the-card", {
    rank: t("rank", { rank: indexOf(card) }),
    suit: suitName(suitOf(card)),
  });
