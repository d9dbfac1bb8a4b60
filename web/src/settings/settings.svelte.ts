import { api } from "../api/client";
import { keep, recall } from "../ui/storage";
import { defaults } from "./choices";
import { makeStored, parseStored } from "./stored";

const KEY = "settings";
const UPLOAD_DELAY = 400;

let stored = parseStored(recall(KEY));
let upload: number | undefined;

/** Assign to a field: the change is applied at once, and remembered. */
export const settings = $state(structuredClone(stored.values));

export function resetSettings(): void {
  Object.assign(settings, { ...defaults(), seen: settings.seen });
}

function uploadSoon(): void {
  clearTimeout(upload);
  // A copy that fails to arrive is sent again at the next start.
  upload = window.setTimeout(
    () => api.PUT("/api/me/settings", { body: { ...stored } }).catch(() => undefined),
    UPLOAD_DELAY,
  );
}

function adopt(copy: unknown): void {
  stored = parseStored(copy);
  Object.assign(settings, structuredClone(stored.values));
}

/** Brings this browser's settings and the server's `copy` into line: the later change wins. */
export function restoreSettings(copy: unknown): void {
  const { changed } = parseStored(copy);
  if (changed < stored.changed) uploadSoon();
  if (changed <= stored.changed) return;
  adopt(copy);
  keep(KEY, stored);
}

/** Keeps every change from now on, and follows those made in other tabs. */
export function rememberSettings(): void {
  $effect(() => {
    const values = $state.snapshot(settings);
    if (JSON.stringify(values) === JSON.stringify(stored.values)) return;
    stored = makeStored(values, Math.max(Date.now(), stored.changed + 1));
    keep(KEY, stored);
    uploadSoon();
  });
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(KEY)) adopt(recall(KEY));
  });
}
