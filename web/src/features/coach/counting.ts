import { rankOf, suitOf } from "../../board/cards/cards";
import type { Count } from "./routes";

/** The count with one card struck off, now that it lies on the table. */
export function struckOff({ suits, queen, jack, watched }: Count, card: string): Count {
  const played: Count["queen"] = { place: "played", seats: [] };
  return {
    suits: suits.map((each) => {
      if (each.suit !== suitOf(card)) return each;
      const ranks = each.ranks.filter((rank) => rank !== rankOf(card));
      return { ...each, ranks, void: ranks.length ? each.void : [] };
    }),
    queen: card === "QS" ? played : queen,
    jack: jack && card === "JD" ? played : jack,
    watched: watched.map((one) => (one.rank + one.suit === card ? { ...one, ...played } : one)),
  };
}
