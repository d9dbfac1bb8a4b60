/** Who is in each seat, and a name for each that no other seat has. */
import type { Position, State } from "../api/types";
import { avatarOf, type Avatar } from "../board/model/avatars";
import { aboutSeat, isOwn, PLAYER, sideOf } from "../board/model/seats";
import { list, t } from "../ui/words/words.svelte";
import { isWatching } from "./watching";

export type Game = Partial<Pick<State, "shared">> | null;

const FIRST_SEATS_RIVAL = 6;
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
 * Which of the rivals a computer at a table of friends is: the same one for everybody.
 * The first seat is the player's in a game alone, so its rival is one that no other seat has.
 */
export const rivalAt = (tableSeat: number) => tableSeat || FIRST_SEATS_RIVAL;

export function avatarIn(game: Game, seat: number): Avatar {
  const shared = game?.shared;
  const seats = shared?.names.length ?? 0;
  if (!shared || seat >= seats) return seat;
  const [name, face] = [shared.names[seat], shared.faces[seat]];
  if (isOwn(seat, shared.watching)) return face ? { face } : seat;
  if (name) return avatarOf(name, face);
  return rivalAt((shared.seat + seat) % seats);
}

/** `chosen` are the names in the player's settings. The server keeps people's names apart. */
export function nameAt(game: Game, seat: number, chosen: string[]): string {
  const typed = chosen.map((name) => name.trim());
  const people = game?.shared?.names;
  if (!people) return typed[seat] || (seat === PLAYER ? usualName(seat) : rivalName(seat, typed));
  if (isOwn(seat, isWatching(game))) {
    const others = [...people.keys()].slice(1).map((at) => nameAt(game, at, chosen));
    const candidates = [typed[seat] || usualName(seat), usualName(seat)];
    return firstFree(candidates, others) ?? people[seat] ?? "";
  }
  const avatar = avatarIn(game, seat);
  return typeof avatar === "number" ? rivalName(avatar, people) : (people[seat] ?? "");
}

type Table = Pick<Position, "partners">;

/** "Lola", or with partners "Lola and Inés". `names` are by seat. */
export const sideName = (table: Table, seat: number, names: string[]) =>
  list(sideOf(table, seat).map((each) => names[each] ?? ""));

/**
 * The arguments of a message about a seat's side. With partners, `who` is "we" and `name` the
 * player's partner, or `who` is "they" and `name` both rivals.
 */
export function aboutSide(table: Table, seat: number, names: string[], watching = false) {
  if (!table.partners) return aboutSeat(seat, names[seat], watching);
  const [first, second = 0] = sideOf(table, seat);
  if (first === PLAYER && !watching) return { who: "we", name: names[second] ?? "" };
  return { who: "they", name: sideName(table, seat, names) };
}

/**
 * Whom the player is with at a table of friends, to follow the word "with": `people`, or with
 * partners "Ana against Beto and Lola", where a computer is named too.
 */
export function company(game: Game & Pick<State, "rules">, people: string[]): string {
  if (!game.rules.partners) return list(people);
  const name = (seat: number) => nameAt(game, seat, []);
  const [, partner = 0] = sideOf(game.rules, PLAYER);
  const rivals = list(sideOf(game.rules, PLAYER + 1).map(name));
  return t("friends-both-sides", { partner: name(partner), rivals });
}
