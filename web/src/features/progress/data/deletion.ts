/** Erasing this browser's copy of a player who has been deleted, here or on another device. */
import { api } from "../../../api/client";
import { playerDeleted } from "../../../api/deletion";
import { showError } from "../../../api/refusal";
import { features } from "../../../game/features";
import { toast } from "../../../ui/notices.svelte";
import { panels } from "../../../ui/panels.svelte";
import { clearStored, writeStored, readStored } from "../../../ui/storage";
import { t } from "../../../ui/words/words.svelte";
import { readMe } from "../parts/profile.svelte";
import { reloadPage } from "./links";

/** Set when the page reloads after a deletion, which leaves nothing of that player in memory. */
const RELOADED = "deletion-heard";

/** Gives the number of games that stay, as `Feature.erase` does. */
export async function eraseCopies(all: boolean): Promise<number> {
  const left = await Promise.all(features.map((feature) => feature.erase?.(all) ?? 0));
  return left.reduce((sum, games) => sum + games, 0);
}

/** Null if the player closes the question. It is asked again on their next visit. */
async function askToKeep(games: number): Promise<boolean | null> {
  let choice: boolean | null = null;
  const choose = (kept: boolean) => {
    if (choice === null) panels.close();
    choice ??= kept;
  };
  await panels.show((await import("./UnsentGamesPanel.svelte")).default, { games, choose });
  return choice;
}

/** Until the server is told that this is done, it takes nothing that the browser has kept. */
async function finishDeletion(): Promise<string | null> {
  const unsent = await eraseCopies(false);
  const kept = unsent ? await askToKeep(unsent) : false;
  if (kept === null) return null;
  if (unsent && !kept) await eraseCopies(true);
  await api.POST("/api/me/erased");
  writeStored(RELOADED, null);
  return kept ? "data-deleted.kept" : "data-deleted.done";
}

async function clearAndReload(): Promise<void> {
  if (readStored(RELOADED)) return;
  clearStored();
  await reloadPage(writeStored(RELOADED, true) ? null : await finishDeletion());
}

const isDeleted = async () => (await readMe().catch(() => null))?.deleted;

async function watchForDeletions(): Promise<void> {
  await playerDeleted();
  await clearAndReload();
  // A later report may be a late reply about the deletion just handled, so each is checked first.
  for (;;) {
    await playerDeleted();
    if (!readStored(RELOADED) && (await isDeleted())) await clearAndReload();
  }
}

/**
 * Runs before the page's first request, since finishing a deletion changes the browser's cookie.
 */
export async function followDeletion(): Promise<void> {
  watchForDeletions().catch(showError);
  // A link is about to be taken out of the address, and a reload after that would lose it.
  if (location.hash && (await isDeleted())) await clearAndReload();
  const message = readStored(RELOADED) ? await finishDeletion() : null;
  if (message) toast(t(message));
}
