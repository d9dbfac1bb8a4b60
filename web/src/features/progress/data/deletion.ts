/** Erasing this browser's copy of a player who has been deleted, here or on another device. */
import { api } from "../../../api/client";
import { playerDeleted } from "../../../api/deletion";
import { complain } from "../../../api/refusal";
import { features } from "../../../game/features";
import { toast } from "../../../ui/notices.svelte";
import { panels } from "../../../ui/panels.svelte";
import { forgetAll, keep, recall } from "../../../ui/storage";
import { t } from "../../../ui/words/words.svelte";
import { readMe } from "../parts/profile.svelte";
import { startOver } from "./links";

/** The page has been loaded afresh since, so nothing of that player is left in its memory. */
const STARTED_OVER = "deletion-heard";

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
async function settle(): Promise<string | null> {
  const unsent = await eraseCopies(false);
  const kept = unsent ? await askToKeep(unsent) : false;
  if (kept === null) return null;
  if (unsent && !kept) await eraseCopies(true);
  await api.POST("/api/me/erased");
  keep(STARTED_OVER, null);
  return kept ? "data-deleted.kept" : "data-deleted.done";
}

async function startOverWithNothing(): Promise<void> {
  if (recall(STARTED_OVER)) return;
  forgetAll();
  await startOver(keep(STARTED_OVER, true) ? null : await settle());
}

const isDeleted = async () => (await readMe().catch(() => null))?.deleted;

async function watchForDeletions(): Promise<void> {
  await playerDeleted();
  await startOverWithNothing();
  // From here on the word may be a late reply, about the deletion that has just been settled.
  for (;;) {
    await playerDeleted();
    if (!recall(STARTED_OVER) && (await isDeleted())) await startOverWithNothing();
  }
}

/** Before the page's first request, as settling a deletion changes the browser's cookie. */
export async function followDeletion(): Promise<void> {
  watchForDeletions().catch(complain);
  // A link is about to be taken out of the address, and starting over after that would lose it.
  if (location.hash && (await isDeleted())) await startOverWithNothing();
  const news = recall(STARTED_OVER) ? await settle() : null;
  if (news) toast(t(news));
}
