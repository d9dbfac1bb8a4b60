/** What each seat is called, and whose face it has. */
import type { State } from "../api/types";
import type { Likeness } from "../board/model/likeness";
import { aboutSeat, PLAYER, SEATS } from "../board/model/seats";
import { settings } from "../settings/settings.svelte";
import { list, t } from "../ui/words/words.svelte";
import { reviewed } from "./company.svelte";
import { table } from "./table.svelte";

type Game = Partial<Pick<State, "shared">> | null;

export const usualName = (seat: number) => t(`seat-${seat}`);

/**
 * Which of the three rivals a computer at a table of friends is: the same one for everybody.
 * The first seat has no rival of its own, so it borrows one whose seat a person has.
 */
export const rivalAt = (tableSeat: number, people: boolean[]) => tableSeat || people.indexOf(true);

export function likenessIn(game: Game, seat: number): Likeness {
  const shared = game?.shared;
  if (!shared || seat === PLAYER) return seat;
  const from = (first: number, seat: number) => (first + seat + SEATS.length) % SEATS.length;
  const people = SEATS.map((at) => shared.names[from(-shared.seat, at)] !== null);
  return shared.names[seat] ?? rivalAt(from(shared.seat, seat), people);
}

export function nameIn(game: Game, seat: number): string {
  if (!game?.shared || seat === PLAYER) return settings.names[seat]?.trim() || usualName(seat);
  const likeness = likenessIn(game, seat);
  return typeof likeness === "string" ? likeness : usualName(likeness);
}

/** These are of the game being reviewed, or else of the one on the table. */
export const seatName = (seat: number) => nameIn(reviewed.game ?? table.state, seat);
export const seatLikeness = (seat: number) => likenessIn(reviewed.game ?? table.state, seat);
export const seatNames = () => SEATS.map(seatName);

/** The arguments of a message about a seat. */
export const about = (seat: number) => aboutSeat(seat, seatName(seat));

/** A title for a game with friends. */
export function friendsIn(game: Game): string {
  const names = game?.shared?.names.slice(1).filter((name) => name !== null) ?? [];
  return t("friends-with", { count: names.length, names: list(names) });
}
