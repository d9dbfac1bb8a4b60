/** Becoming another player: by a recovery code, or by the link that opens the owner's browser. */
import { answer, api } from "../../../api/client";
import { Refusal } from "../../../api/refusal";
import type { Schemas } from "../../../api/types";
import { confirm } from "../../../ui/confirm";
import { toast } from "../../../ui/notices.svelte";
import { writeStored, readStored } from "../../../ui/storage";
import { t } from "../../../ui/words/words.svelte";
import { readMe } from "../parts/profile.svelte";

const MESSAGE_AFTER_RELOAD = "news";

/** Takes a secret out of the address, so that it stays in neither the history nor a bookmark. */
function takeFromHash(name: string): string | null {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret !== null) history.replaceState(null, "", location.pathname + location.search);
  return secret;
}

/** Loads the page afresh, so that nothing of the last player stays on it, then says `message`. */
export function reloadPage(message: string | null): Promise<never> {
  writeStored(MESSAGE_AFTER_RELOAD, message, "sessionStorage");
  location.reload();
  return new Promise(() => undefined);
}

type SignedIn = Schemas["SignedIn"];

/**
 * Before the player leaves a ranking behind, they are given a recovery code that leads back to it.
 */
async function agreeToLeaveRanking(hasCode: boolean): Promise<boolean> {
  const code = hasCode ? undefined : (await answer(api.POST("/api/me/recovery"))).code;
  const text = t(hasCode ? "ranking-stays.has-code" : "ranking-stays.text");
  const action = t(hasCode ? "recover-code.action" : "ranking-stays.action");
  return confirm({ title: t("ranking-stays"), text, code, action });
}

/** Null if the player cancels. */
async function signIn(request: (ask_first: boolean) => Promise<{ data?: SignedIn }>) {
  try {
    return await answer(request(true));
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === "ranking_stays")) throw error;
    return (await agreeToLeaveRanking(error.details.has_code === true))
      ? answer(request(false))
      : null;
  }
}

export async function recover(code: string): Promise<void> {
  const done = await signIn((ask_first) =>
    api.POST("/api/me/recover", { body: { code, ask_first } }),
  );
  if (!done) return;
  const ranking = done.ranking_moved ? ".moved" : done.ranking_stays ? ".stays" : "";
  await reloadPage(`recover-done${ranking}`);
}

/** Says whether the address held such a link. */
export async function followOwnerLink(): Promise<boolean> {
  const token = takeFromHash("owner");
  if (token === null) return false;
  try {
    await signIn((ask_first) => api.POST("/api/me/owner", { body: { token, ask_first } }));
  } catch (error) {
    // An expired link is not an error if the browser is already signed in.
    const used = error instanceof Refusal && error.reason === "link_expired";
    if (!used || !(await readMe()).id) throw error;
  }
  return true;
}

export async function followRecoveryLink(): Promise<void> {
  const message = readStored(MESSAGE_AFTER_RELOAD, "sessionStorage");
  if (typeof message === "string") {
    writeStored(MESSAGE_AFTER_RELOAD, null, "sessionStorage");
    toast(t(message));
  }
  // An owner's link is still here only if it was pasted into a page that was already open.
  if (await followOwnerLink()) await reloadPage(null);
  const code = takeFromHash("recover");
  if (code === null) return;
  const question = { title: t("recover-link"), text: t("recover-link.text") };
  if (await confirm({ ...question, action: t("recover-code.action") })) await recover(code);
}
