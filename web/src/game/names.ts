/** What each seat is called. */
import { aboutSeat, SEATS } from "../board/model/seats";
import { settings } from "../settings/settings.svelte";
import { t } from "../ui/words/words.svelte";

export const usualName = (seat: number) => t(`seat-${seat}`);
export const seatName = (seat: number) => settings.names[seat]?.trim() || usualName(seat);
export const seatNames = () => SEATS.map(seatName);

/** The arguments of a message about a seat. */
export const about = (seat: number) => aboutSeat(seat, seatName(seat));
