/** Who is in each seat, and a name for each that no other seat has. */
import type { State } from "../api/types";
import type { Avatar } from "../board/model/avatars";
import { PLAYER, SEATS } from "../board/model/seats";
import { t } from "../ui/words/words.svelte";

export type Game = Partial<Pick<State, "shared">> | null;

const COLLATOR = new Intl.Collator("en", { sensitivity: "base" });

/** The first of `names` that nobody has, in any capitals and with any accents. */
const firstFree = (names: string[], taken: (string | null)[]) =>
  names.find((name) => !taken.some((other) => other && !COLLATOR.compare(name, other)));

export const usualName = (seat: number) => t(`seat-${seat}`);

/** A rival's name. If a person has typed the same name, the rival takes a spare one. */
export function rivalName(rival: number, typed: (string | null)[]): string {
  const [usual, spare] = [usualName(rival), t(`seat-${rival}.spare`)];
  return firstFree([usual, spare, `${usual} 2`, `${usual} 3`], typed) ?? usual;
}

/**
 * Which of the three rivals a computer at a table of friends is: the same one for everybody.
 * The first seat has no rival of its own, so it borrows one whose seat a person has.
 */
export const rivalAt = (tableSeat: number, people: boolean[]) => tableSeat || people.indexOf(true);

export function avatarIn(game: Game, seat: number): Avatar {
  const shared = game?.shared;
  if (!shared || seat === PLAYER) return seat;
  const from = (first: number, seat: number) => (first + seat + SEATS.length) % SEATS.length;
  const people = SEATS.map((at) => shared.names[from(-shared.seat, at)] !== null);
  return shared.names[seat] ?? rivalAt(from(shared.seat, seat), people);
}

/** `chosen` are the names in the player's settings. The server keeps people's names apart. */
export function nameAt(game: Game, seat: number, chosen: string[]): string {
  const typed = chosen.map((name) => name.trim());
  const people = game?.shared?.names;
  if (!people) return typed[seat] || (seat === PLAYER ? usualName(seat) : rivalName(seat, typed));
  if (seat === PLAYER) {
    const others = SEATS.slice(1).map((at) => nameAt(game, at, chosen));
    const candidates = [typed[seat] || usualName(seat), usualName(seat)];
    return firstFree(candidates, others) ?? people[seat] ?? "";
  }
  const avatar = avatarIn(game, seat);
  return typeof avatar === "string" ? avatar : rivalName(avatar, people);
}
