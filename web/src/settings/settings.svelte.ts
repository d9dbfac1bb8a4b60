import { answer, api } from "../api/client";
import { writeStored, readStored } from "../ui/storage";
import { defaults } from "./choices";
import { parseStored, withChoices } from "./stored";

const KEY = "settings";
const UPLOAD_DELAY = 400;

let stored = parseStored(readStored(KEY));
let timer: number | undefined;

/** Assign to a field: the change is applied at once, and remembered. */
export const settings = $state(structuredClone(stored.values));

export function resetSettings(): void {
  const { seen, ruleSets, ranked } = settings;
  Object.assign(settings, { ...defaults(), seen, ruleSets, ranked });
}

/** The host merges them with its own. If they fail to arrive, they are sent at the next start. */
async function upload(): Promise<void> {
  const sent = stored;
  const merged = await answer(api.PATCH("/api/me/settings", { body: { ...sent } }));
  if (stored === sent) adopt(merged);
}

function uploadSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => upload().catch(() => undefined), UPLOAD_DELAY);
}

function show(copy: unknown): void {
  stored = parseStored(copy);
  const [now, read] = [$state.snapshot(settings), structuredClone(stored.values)];
  // An equal list or object stays in place, as a form may be bound to it.
  for (const [name, value] of Object.entries(read)) {
    const same = JSON.stringify(value) === JSON.stringify(now[name as keyof typeof now]);
    if (!same) Object.assign(settings, { [name]: value });
  }
}

function adopt(copy: unknown): void {
  show(copy);
  writeStored(KEY, stored);
}

/** Brings this browser's settings and the host's `copy` into line, each as it was last chosen. */
export async function restoreSettings(copy: unknown): Promise<void> {
  const { times } = parseStored(copy);
  const newerHere = Object.entries(stored.times).some(([name, time]) => time > (times[name] ?? -1));
  if (newerHere || stored.edited) await upload().catch(() => undefined);
  else if (copy) adopt(copy);
}

/** Keeps every change from now on, and follows those made in other tabs. */
export function rememberSettings(): void {
  $effect(() => {
    const next = withChoices(stored, $state.snapshot(settings), Date.now());
    if (next === stored) return;
    stored = next;
    writeStored(KEY, stored);
    uploadSoon();
  });
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(KEY)) show(readStored(KEY));
  });
}
