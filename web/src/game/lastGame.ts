/** Which game the page opens on. */
import { noteDeletion } from "../api/deletion";
import { games } from "../api/games";
import type { State } from "../api/types";
import { restoreSettings } from "../settings/settings.svelte";
import { keep, recall } from "../ui/storage";
import { isOwed } from "./endings";
import { noteSeat } from "./tableSeats";

export const noteGame = ({ id }: State) => keep("game", id, "sessionStorage");

/** The game last played, if it is open, or its result has yet to be dismissed here. */
export async function lastGame(): Promise<State | null> {
  const me = await games.me();
  if (me.deleted) noteDeletion();
  if (me.has_tables) noteSeat();
  const restored = restoreSettings(me.settings);
  // Two first requests at once would each make a player, and only one cookie would stay.
  if (!me.id) await restored;
  if (!me.game) return null;
  const state = await games.read(me.game);
  const playedHere = isOwed(state.id) || recall("game", "sessionStorage") === state.id;
  const resultOwed = playedHere && !state.given_up;
  return state.phase !== "over" || resultOwed ? state : null;
}
