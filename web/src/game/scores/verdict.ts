import { PLAYER } from "../../board/model/seats";
import { list, t } from "../../ui/words/words.svelte";
import { seatName } from "../names";

/** Who won, as a headline. */
export function verdict(winners: number[]): string {
  const count = winners.length;
  if (winners.includes(PLAYER)) return t("you-win", { count });
  return count ? t("rival-wins", { count, names: list(winners.map(seatName)) }) : t("game-ended");
}
