import { rankOf, suitOf } from "../../board/cards/cards";
import type { Count } from "./routes";

/** The count with one card struck off, now that it lies on the table. */
export function struckOff(count: Count, card: string): Count {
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
