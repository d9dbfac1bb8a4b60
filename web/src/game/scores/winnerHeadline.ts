import type { State } from "../../api/types";
import { aboutSeat, ACROSS, PLAYER, sideOf } from "../../board/model/seats";
import { list, t } from "../../ui/words/words.svelte";
import { seatMark } from "../standIns";
import { isWatching } from "../watching";

/** Who won, as a headline. A person does not win with a seat that the computer played for them. */
export function winnerHeadline(
  game: Pick<State, "shared" | "winners" | "partners">,
  names: string[],
): string {
  const watching = isWatching(game);
  const count = game.winners.length;
  const named = (seat: number) =>
    seatMark(game, seat)
      ? t("friends-stand-in.of", aboutSeat(seat, names[seat], watching))
      : names[seat];
  const winners = list(game.winners.map((seat) => named(seat) ?? ""));
  const earned = !watching && game.winners.includes(PLAYER) && !seatMark(game, PLAYER);
  // The others may be playing on.
  if (!count && !watching && game.shared?.left.includes(PLAYER)) return t("friends-leave.done");
  if (!count) return t("game-ended");
  if (!game.partners)
    return earned ? t("you-win", { count }) : t("rival-wins", { count, names: winners });
  if (count > sideOf(game, PLAYER).length) return t("pair-wins.both");
  return earned
    ? t("pair-wins.yours", { name: named(ACROSS) ?? "" })
    : t("pair-wins", { names: winners });
}
