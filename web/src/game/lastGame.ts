/** Which game the page opens on. */
import { games } from "../api/games";
import type { State } from "../api/types";
import { restoreSettings } from "../settings/settings.svelte";
import { keep, recall } from "../ui/storage";

export const noteGame = ({ id }: State) => keep("game", id, "sessionStorage");

/** The game last played, if it is open or this very tab was playing it when it ended. */
export async function lastGame(): Promise<State | null> {
  const me = await games.me();
  const restored = restoreSettings(me.settings);
  // Two first requests at once would each make a player, and only one cookie would stay.
  if (!me.id) await restored;
  if (!me.game) return null;
  const state = await games.read(me.game);
  const resultOwed = !state.given_up && recall("game", "sessionStorage") === state.id;
  return state.phase !== "over" || resultOwed ? state : null;
}
