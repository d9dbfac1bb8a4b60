/** Who is only watching a shared game, and who came to it late. */
import type { State } from "../api/types";
import { PLAYER } from "../board/model/seats";

type Game = Partial<Pick<State, "shared">> | null;

export const isWatching = (game: Game) => Boolean(game?.shared?.watching);

/** The hand at which a latecomer sat down in a seat, or 0 for any other seat. */
export function lateFrom(game: Game, seat: number): number {
  const first = game?.shared?.dealt_in[seat] ?? 1;
  return first > 1 ? first : 0;
}

/** A game's people as they were in one of its hands. A latecomer's seat was still a computer's. */
export function asOfHand(game: Game, hand: number): Game {
  const shared = game?.shared;
  if (!shared) return game;
  const yetToCome = (seat: number) => lateFrom(game, seat) > hand;
  const names = shared.names.map((name, seat) => (yetToCome(seat) ? null : name));
  return { shared: { ...shared, names, watching: shared.watching || yetToCome(PLAYER) } };
}
