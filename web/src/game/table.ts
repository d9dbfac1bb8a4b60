/** The page's one table, joined to the real host, storage, settings and panels. */
import { reportDeletion } from "../api/deletion";
import { games } from "../api/games";
import { restoreSettings, settings } from "../settings/settings.svelte";
import { confirm } from "../ui/confirm";
import { announce, toast } from "../ui/notices.svelte";
import { panels } from "../ui/panels.svelte";
import { writeStored, readStored } from "../ui/storage";
import { clock } from "./clock";
import { Table } from "./controller/table.svelte";
import { features } from "./features";
import { markJoinedTable } from "./joinedTable";

/** Asks the host who the player is, and brings this browser into line with the answer. */
export async function loadPlayer() {
  const me = await games.me();
  if (me.deleted) reportDeletion();
  if (me.has_tables) markJoinedTable();
  const restored = restoreSettings(me.settings);
  // Two first requests at once would each make a player, and only one cookie would stay.
  if (!me.id) await restored;
  return me;
}

export const table = new Table({
  games,
  loadPlayer,
  clock,
  settings,
  features,
  storage: { writeStored, readStored },
  ui: {
    toast,
    announce,
    confirm,
    fadePanels: () => panels.fade(),
    closePanels: () => panels.closeAll(),
  },
});
