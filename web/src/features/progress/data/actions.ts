/** What a player can do with all their data at once. Whatever cannot be undone asks first. */
import { answer, api, send } from "../../../api/client";
import { showError } from "../../../api/refusal";
import { table } from "../../../game/table";
import { hasJoinedTable } from "../../../game/joinedTable";
import { restoreSettings, settings } from "../../../settings/settings.svelte";
import { confirm } from "../../../ui/confirm";
import { saveReply } from "../../../ui/files";
import { toast } from "../../../ui/notices.svelte";
import { panels } from "../../../ui/panels.svelte";
import { clearStored } from "../../../ui/storage";
import { t } from "../../../ui/words/words.svelte";
import { profile, readMe } from "../parts/profile.svelte";
import type { GameSummary } from "../parts/types";
import { eraseCopies } from "./deletion";
import { reloadPage } from "./links";

const ask = (words: string, danger = false, text = t(`${words}.text`)) =>
  confirm({ title: t(words), text, action: t(`${words}.action`), danger });

function wouldBeHelped({ id, standing, helped }: GameSummary): boolean {
  const untouched = id === table.state?.id && table.state.version === 0;
  return standing === "casual" && !helped && !untouched;
}

export async function download(): Promise<void> {
  const open = await answer(api.GET("/api/games"));
  if (open.games.some(wouldBeHelped) && !(await ask("data-download-help"))) return;
  await saveReply(await send("POST", "/api/me/download"));
  await table.refresh();
}

export async function restore(file: File): Promise<void> {
  const before = JSON.stringify(settings);
  const added = await (await send("POST", "/api/me/data", file)).json();
  await restoreSettings((await readMe()).settings);
  profile.changes++;
  const changed = JSON.stringify(settings) !== before;
  toast(t("data-restored", { ...added, settings: changed ? "yes" : "no" }));
  await table.refresh();
}

export async function newCode(replacing: boolean): Promise<void> {
  if (!replacing || (await ask("data-renew"))) await panels.open("recoveryCode");
}

export async function resetRecords(): Promise<void> {
  if (!(await ask("data-reset", true))) return;
  await api.DELETE("/api/records");
  // A finished game on the table has just gone, with the rest of the history.
  if (table.state?.phase === "over") await reloadPage("data-reset.done");
  profile.changes++;
  toast(t("data-reset.done"));
}

export async function deleteEverything(): Promise<void> {
  const text = [
    t("data-delete.text"),
    ...(hasJoinedTable() ? [t("data-delete.friends")] : []),
  ].join(" ");
  if (!(await ask("data-delete", true, text))) return;
  await api.DELETE("/api/me");
  await eraseCopies(true).catch(showError);
  clearStored();
  await reloadPage("data-delete.done");
}
