import type { State } from "../../api/types";
import { aboutSeat, PLAYER } from "../../board/model/seats";
import { list, t } from "../../ui/words/words.svelte";
import { seatMark } from "../standIns";

/** Who won, as a headline. A person does not win with a seat that the computer played for them. */
export function winnerHeadline(game: Pick<State, "shared" | "winners">, names: string[]): string {
  const count = game.winners.length;
  if (game.winners.includes(PLAYER) && !seatMark(game, PLAYER)) return t("you-win", { count });
  const winners = game.winners.map((seat) =>
    seatMark(game, seat) ? t("friends-stand-in.of", aboutSeat(seat, names[seat])) : names[seat],
  );
  return count ? t("rival-wins", { count, names: list(winners.map(String)) }) : t("game-ended");
}
