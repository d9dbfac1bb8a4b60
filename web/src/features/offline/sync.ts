/** Carries messages between the device and the server until they agree: see `app/sync.py`. */
import { reportDeletion } from "../../api/deletion";
import { isStaticSite } from "../../api/site";
import { synced } from "../../game/synced.svelte";
import { table } from "../../game/table";
import { toast } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";
import { askDevice } from "./device";
import { serverGames } from "./me";
import { FALLBACK_TIMEOUT, tryFetch, request, REPLY_TIMEOUT, within } from "./server";
import { status, type Unsent } from "./status.svelte";

const RETRY_AFTER = 15_000;
/** Moves are sent together, this long after the first of them. */
const BATCH_DELAY = 5000;
/** With these statuses the server has refused an upload for good. After any other it is retried. */
const PERMANENT_FAILURES = [413, 422];

type Upload = Record<"id" | "mark" | "path" | "body", string>;

let running: Promise<void> = Promise.resolve();
let next: Promise<void> | undefined;
let timer: number | undefined;
/** The device may have something that the server lacks. */
let ahead = true;
let succeeded = false;
let heldGames: string[] = [];
/** What the server last said that it holds. Empty while it is out of reach. */
let manifest = "";

/** Whether the device had a copy of this unfinished game at the last exchange. */
export const hasCopy = (id: string) => heldGames.includes(id);

/** Whether the last exchange went through. */
export const lastSyncSucceeded = () => succeeded;

/** Reads what is on this device alone, and has it shown. */
export async function readUnsent(): Promise<Unsent> {
  return (status.unsent = await (await askDevice("GET", "/device/unsent")).json());
}

const post = (path: string, body: Blob) =>
  tryFetch(request("POST", path, body, AbortSignal.timeout(REPLY_TIMEOUT)));

/** Null if the server is out of reach. */
async function dueUploads(again: string): Promise<Upload[] | null> {
  const onDevice = await askDevice("GET", "/device/held");
  heldGames = (await onDevice.clone().json()).games;
  const held = await post("/api/uploads/held", await onDevice.blob());
  if (held?.status === 409 && (await held.json()).reason === "player_deleted") reportDeletion();
  manifest = held?.ok ? await held.clone().text() : "";
  if (!held?.ok) return null;
  const due = await askDevice("POST", `/device/held?again=${again}`, await held.arrayBuffer());
  return due.ok ? due.json() : null;
}

/** False if the server is out of reach. */
async function upload({ id, mark, path, body }: Upload): Promise<boolean> {
  const response = await post(path, new Blob([body]));
  if (!response) return false;
  if (!response.ok && !PERMANENT_FAILURES.includes(response.status)) return response.status === 409;
  const reply = await response.json().catch(() => null);
  const outcome = response.ok ? { id, mark, reply } : { id, mark, refused: reply.reason };
  const replaced = await (await askDevice("POST", "/device/outcome", outcome)).json();
  if (replaced === true && reply.parted) toast(t("offline-parted"));
  const onTable = table.state?.id === id && !serverGames.has(id);
  if (replaced === true && onTable) table.refresh().catch(() => undefined);
  return true;
}

/** It may be cut off and repeated at any point. False if it was cut off. */
async function exchange(again: string): Promise<boolean> {
  const tried = new Set<string>();
  for (;;) {
    const due = (await dueUploads(again))?.filter(({ id, mark }) => !tried.has(id + mark));
    if (!due?.length) return Boolean(due);
    for (const one of due) {
      tried.add(one.id + one.mark);
      if (!(await upload(one))) return false;
    }
  }
}

async function run(again: string): Promise<void> {
  clearTimeout(timer);
  timer = next = undefined;
  ahead = false;
  const before = manifest;
  succeeded = !isStaticSite && (await exchange(again));
  // Only news counts, since whatever reads the data again will ask for another exchange.
  if (succeeded && manifest !== before) synced.changes += 1;
  ahead ||= !succeeded;
  const { due, open, saves } = await readUnsent();
  if (!isStaticSite && due.length + open.length + saves > 0) syncIn(RETRY_AFTER);
}

function syncIn(ms: number): void {
  timer ??= window.setTimeout(() => sync(), ms);
}

/** Resolves, whatever happens, after an exchange that began later than the call. */
export function sync(again = ""): Promise<void> {
  if (next && !again) return next;
  return (running = next = running.then(() => run(again)).catch(() => undefined));
}

/** Whether, after an exchange, the server has this unfinished game as the device has it. */
export async function isSynced(id: string): Promise<boolean> {
  const ended = await within(FALLBACK_TIMEOUT, sync());
  return ended !== null && succeeded && hasCopy(id) && !status.unsent?.open.includes(id);
}

/** The device has changed: by a move, which can wait a little, or in another way. */
export function markDeviceChanged(byMove: boolean): void {
  ahead = true;
  if (!byMove) void sync();
  else if (!isStaticSite) syncIn(BATCH_DELAY);
}

/** Await this before asking the server something that may depend on what the device has. */
export const waitForUploads = () => within(FALLBACK_TIMEOUT, ahead ? sync() : running);
