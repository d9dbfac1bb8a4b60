/** Which game the page opens on. */
import type { State } from "../../api/types";
import type { JsonStorage } from "../../ui/storage";
import { nextIsRanked } from "./dealing";
import type { Dependencies } from "./dependencies";
import type { PendingSummaries } from "./pendingSummaries";

const KEY = "game";

export function rememberGameInTab(storage: JsonStorage, { id }: State): void {
  storage.writeStored(KEY, id, "sessionStorage");
}

/**
 * The game last played, if it is open, or its result has yet to be dismissed here. A player of ranked
 * games also gets an old result, since leaving a ranked game that was dealt unasked would cost them.
 */
export async function lastGame(
  { loadPlayer, games, settings, storage }: Dependencies,
  pending: PendingSummaries,
): Promise<State | null> {
  const { game } = await loadPlayer();
  if (!game) return null;
  const state = await games.read(game);
  const playedHere =
    pending.has(state.id) || storage.readStored(KEY, "sessionStorage") === state.id;
  const resultPending = playedHere && !state.given_up;
  const leadsToRanked = nextIsRanked(settings) && (!state.shared || state.given_up);
  return state.phase !== "over" || resultPending || leadsToRanked ? state : null;
}
