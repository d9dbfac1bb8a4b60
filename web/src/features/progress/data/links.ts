/** Becoming another player: by a recovery code, or by the link that opens the owner's browser. */
import { api } from "../../../api/client";
import { confirm } from "../../../ui/confirm";
import { toast } from "../../../ui/notices.svelte";
import { keep, recall } from "../../../ui/storage";
import { t } from "../../../ui/words/words.svelte";
import { readMe } from "../profile.svelte";

const NEWS = "news";

/** Takes a secret out of the address, so that it stays in neither the history nor a bookmark. */
function takeFromHash(name: string): string | null {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret !== null) history.replaceState(null, "", location.pathname + location.search);
  return secret;
}

/** Loads the page afresh, so that nothing of the last player stays on it, then says `message`. */
export function startOver(message: string | null): Promise<never> {
  keep(NEWS, message, "sessionStorage");
  location.reload();
  return new Promise(() => undefined);
}

export async function recover(code: string): Promise<void> {
  await api.POST("/api/me/recover", { body: { code } });
  await startOver("recover-done");
}

/** Says whether the address held such a link. */
export async function followOwnerLink(): Promise<boolean> {
  const token = takeFromHash("owner");
  if (token === null) return false;
  await api.POST("/api/me/owner", { body: { token } }).catch(async (error: unknown) => {
    // A used link is no news to someone whom it has already signed in.
    if (!(await readMe()).id) throw error;
  });
  return true;
}

export async function followRecoveryLink(): Promise<void> {
  const news = recall(NEWS, "sessionStorage");
  if (typeof news === "string") {
    keep(NEWS, null, "sessionStorage");
    toast(t(news));
  }
  // An owner's link is still here only if it was pasted into a page that was already open.
  if (await followOwnerLink()) await startOver(null);
  const code = takeFromHash("recover");
  if (code === null) return;
  const question = { title: t("recover-link"), text: t("recover-link.text") };
  if (await confirm({ ...question, action: t("recover-code.action") })) await recover(code);
}
