/** What each seat is called, and whose face it has. */
import type { State } from "../api/types";
import { aboutSeat, EVERY_SEAT } from "../board/model/seats";
import { settings } from "../settings/settings.svelte";
import { t } from "../ui/words/words.svelte";
import { reviewed } from "./reviewed.svelte";
import { avatarIn, company, nameAt, usualName, type Game } from "./naming";
import { table } from "./table";
import { isWatching } from "./watching";

export { avatarIn, usualName };

export const nameIn = (game: Game, seat: number) => nameAt(game, seat, settings.names);

/** Names and avatars are those of the game being reviewed, or else of the one on the table. */
const shown = () => reviewed.game ?? table.shown;
export const seatName = (seat: number) => nameIn(shown(), seat);
export const seatAvatar = (seat: number) => avatarIn(shown(), seat);
/** By seat, enough for any table: a puzzle's or a review's may be larger than the game's. */
export const seatNames = () => EVERY_SEAT.map(seatName);

/** The arguments of a message about a seat. */
export const about = (seat: number) => aboutSeat(seat, seatName(seat), isWatching(shown()));

/** A title for a game with friends. */
export function friendsIn(game: Game & Pick<State, "rules">): string {
  const names = game.shared?.names.slice(1).filter((name) => name !== null) ?? [];
  return t("friends-with", { count: names.length, names: company(game, names) });
}
