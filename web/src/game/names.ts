/** What each seat is called. */
import { PLAYER } from "../board/seats";
import { settings } from "../settings/settings.svelte";
import { t } from "../ui/words/words.svelte";

export const usualName = (seat: number) => t(`seat-${seat}`);
export const seatName = (seat: number) => settings.names[seat]?.trim() || usualName(seat);

/** The arguments of a message about a seat, which words the player's own differently. */
export const about = (seat: number) => ({
  name: seatName(seat),
  who: seat === PLAYER ? "you" : "rival",
});
