import { rankOf, suitOf } from "../../board/cards/cards";
import type { Count } from "./routes";

/** The count without a card that has just been played. */
export function withoutCard(count: Count, card: string): Count {
  return {
    ...count,
    suits: count.suits.map((each) => {
      if (each.suit !== suitOf(card)) return each;
      const ranks = each.ranks.filter((rank) => rank !== rankOf(card));
      return { ...each, ranks, void: ranks.length ? each.void : [] };
    }),
    watched: count.watched.map((one) =>
      one.rank + one.suit === card ? { ...one, place: "played", seats: [] } : one,
    ),
  };
}
