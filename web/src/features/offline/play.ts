/** Turning offline play on, and taking it up again each time that the page opens. */
import { thisDevice } from "../../api/device.svelte";
import { Refusal } from "../../api/refusal";
import { isStaticSite } from "../../api/site";
import { useTransport } from "../../api/transport.svelte";
import { table } from "../../game/table";
import { settings } from "../../settings/settings.svelte";
import { toast } from "../../ui/notices.svelte";
import { panels } from "../../ui/panels.svelte";
import { writeStored, readStored } from "../../ui/storage";
import { t } from "../../ui/words/words.svelte";
import { askDevice, NAME, startDevice } from "./device";
import { checkPersistence, deleteCachedFiles, cacheFiles } from "./precache";
import { rememberHost } from "./me";
import { atRisk, installed, whyUnavailable, status, TURNED_OFF } from "./status.svelte";
import { transport } from "./transport";
import { updateBeforePlay, watchForUpdates } from "./updates";
import { lastSyncSucceeded, sync } from "./sync";

const WARNED = "tab-only-warning";
const TOLD_OF_NO_MASTER = "no-master-told";

let attached = false;

/** Once, when a finished hand first exists only where a browser may clear it. */
function warnIfAtRisk(): void {
  if (!atRisk() || readStored(WARNED)) return;
  const { due = [], open = [] } = { ...status.unsent };
  if (!due.length && !(isStaticSite && open.length)) return;
  writeStored(WARNED, true);
  toast(t("offline-at-risk"), {
    label: t("offline-at-risk.more"),
    run: () => panels.open("offline"),
  });
}

/** Asks the device whether it has the master. If not, the player is told once, not at each visit. */
async function checkForMaster(): Promise<void> {
  const levels: string[] = await (await askDevice("GET", "/device/levels")).json();
  const lacks = (thisDevice.lacksMaster = !levels.includes("master"));
  if (lacks === Boolean(readStored(TOLD_OF_NO_MASTER))) return;
  writeStored(TOLD_OF_NO_MASTER, lacks);
  // On a static site, the deal or the waiting game tells a player whose level is the master.
  if (lacks && !(isStaticSite && settings.level === "master")) toast(() => t("offline-no-master"));
}

function attach(): void {
  if (attached) return;
  attached = true;
  useTransport(transport);
  let first = true;
  table.listen(({ type }) => {
    // The first sync waits for a game to open, as a link in the address may still change the
    // player.
    if (type === "open" && first) void sync();
    if (type === "open") first = false;
    if (type === "hand_over" || type === "game_over") void sync();
    if (type === "deal") warnIfAtRisk();
  });
  addEventListener("online", () => sync());
  document.addEventListener("visibilitychange", () => sync());
}

async function cacheAndWatch(): Promise<boolean> {
  const kept = await cacheFiles();
  if (kept) watchForUpdates(kept);
  else status.stage = "failed";
  return kept !== null;
}

/** Fetches and keeps the runtime. `status` tells how it goes. */
export async function turnOn(): Promise<void> {
  if (status.stage === "downloading" || whyUnavailable()) return;
  writeStored(TURNED_OFF, false);
  status.stage = "downloading";
  status.downloaded = 0;
  void checkPersistence(true);
  if (!(await cacheAndWatch()) || !(await startDevice({ again: true }).catch(() => null))) return;
  if (!attached && table.state && table.state.version > 0) rememberHost("server");
  attach();
  await checkForMaster();
  await sync();
  status.stage = "ready";
  if (!panels.stack.length && !thisDevice.lacksMaster) toast(t("offline-ready"));
}

/** Sends all that is only here, and then leaves the games to the server. Throws if it cannot. */
export async function turnOff(): Promise<void> {
  await sync();
  if (!lastSyncSucceeded() || !(await askDevice("POST", "/device/empty")).ok) {
    throw new Refusal(409, "not_all_sent");
  }
  writeStored(TURNED_OFF, true);
  await deleteCachedFiles();
  location.reload();
}

/** See `Feature.erase`. It throws if the rows are still stored. */
export async function erase(all: boolean): Promise<number> {
  if (!attached) {
    // Turning offline play off leaves the games that the server refused.
    indexedDB.deleteDatabase(NAME);
    return 0;
  }
  const reply = await (all ? askDevice("DELETE", "/api/me") : askDevice("POST", "/device/deleted"));
  if (!reply.ok || !status.stored) throw new Refusal(500, "not_erased");
  return all ? 0 : reply.json();
}

/** Runs before the page's first request, if offline play is on or the site is static. */
export async function resume(kept: ServiceWorkerRegistration | null): Promise<void> {
  if (kept?.active && (await updateBeforePlay(kept))) return new Promise(() => undefined);
  const started = startDevice();
  attach();
  if (kept?.active) {
    status.stage = "ready";
    started.then(checkForMaster).catch(() => undefined);
    void checkPersistence(installed());
    void cacheAndWatch();
  } else {
    // Caching waits until Python has started, so that its files are downloaded only once.
    started.then(checkForMaster).then(turnOn, () => undefined);
  }
}
