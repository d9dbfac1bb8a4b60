/** How the scoring cards that a seat has taken are summed up beside its name. */
import { rankLabel, sortCards, suitOf } from "../cards/cards";

/** Spades come last, since they may need a line of their own. */
const SUITS_IN_ORDER = ["H", "D", "C", "S"];
const MOST_NAMED = 3;

export interface TakenOfSuit {
  suit: string;
  cards: string[];
  /** Their ranks, as printed. Hearts, and a suit with too many cards to name, are only counted. */
  ranks: string[] | null;
}

export function takenBySuit(taken: string[]): TakenOfSuit[] {
  return SUITS_IN_ORDER.flatMap((suit) => {
    const cards = sortCards(taken.filter((card) => suitOf(card) === suit));
    const named = suit !== "H" && cards.length <= MOST_NAMED;
    return cards.length ? { suit, cards, ranks: named ? cards.map(rankLabel) : null } : [];
  });
}
