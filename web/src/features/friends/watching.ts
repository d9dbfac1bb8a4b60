/** A game that the player watches. It never becomes the game last played, on either host. */
import { Refusal } from "../../api/refusal";
import { loadPlayer, table } from "../../game/table";
import { toast } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";
import { openGame } from "./openGame";
import { otherTables } from "./otherTables.svelte";
import { tables } from "./routes";
import { seated } from "./seated.svelte";

/** After a reload. If it fails, the page opens on the player's own game. */
export async function watchAgain(id: string): Promise<void> {
  try {
    await loadPlayer();
    await openGame({ id, role: "watcher" });
  } catch (error) {
    seated.watched = null;
    if (error instanceof Refusal && error.status === 404) toast(t("friends-watch.gone"));
    else throw error;
  }
}

/** A latecomer gives up the promised seat too. The feed stops first, or it would report a loss. */
export async function stopWatching(id: string): Promise<void> {
  seated.watched = null;
  const closed = table.close();
  try {
    await tables.leave(id, "watching").finally(() => closed);
  } catch (error) {
    // Their deal came first, so the game is now their own.
    if (error instanceof Refusal && error.reason === "already_playing")
      await openGame({ id, role: "player" });
    throw error;
  }
  await otherTables.refresh();
}
