/** A new build is fetched in the background, and takes over when no trick is on the table. */
import { table } from "../../game/table";
import { panels } from "../../ui/panels.svelte";
import { within } from "./server";
import { status } from "./status.svelte";

const CHECK_EVERY = 3_600_000;
const TAKEOVER_TIME = 3000;

let watched: ServiceWorkerRegistration | undefined;
/** The active build is no longer the one that this page came from. */
let outdated = false;
let touched = false;

function takeOver(waiting: ServiceWorker): Promise<unknown> {
  const changed = new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", resolve, { once: true });
  });
  waiting.postMessage("take over");
  return within(TAKEOVER_TIME, changed);
}

/** Nothing on the screen would be lost, or cut short, by loading the page again. */
function safeToReload(): boolean {
  const { state } = table;
  const idle = table.myTurn && !table.selected.length && !panels.stack.length;
  return idle && state?.trick.length === 0 && status.stored;
}

async function update(stillSafe: () => boolean): Promise<void> {
  if (!status.updateWaiting || !stillSafe()) return;
  if (watched?.waiting) await takeOver(watched.waiting);
  if (outdated && stillSafe()) location.reload();
}

/** In a hand, only a player who has not begun, or who is looking elsewhere, will not notice. */
const updateIfUnnoticed = () => update(() => safeToReload() && (!touched || document.hidden));

/** Before the first request. Says whether the page is about to load again. */
export async function updateBeforePlay(found: ServiceWorkerRegistration): Promise<boolean> {
  if (!found.waiting || !navigator.serviceWorker.controller) return false;
  if (!(await takeOver(found.waiting))) return false;
  location.reload();
  return true;
}

export function watchForUpdates(found: ServiceWorkerRegistration): void {
  if (watched) return;
  watched = found;
  const firstActive = found.active;
  const note = () => {
    outdated = found.active !== firstActive;
    status.updateWaiting = outdated || found.waiting !== null;
    void updateIfUnnoticed();
  };
  const follow = () => found.installing?.addEventListener("statechange", note);
  const check = () => found.update().catch(() => undefined);
  found.addEventListener("updatefound", follow);
  navigator.serviceWorker.addEventListener("controllerchange", note);
  follow();
  note();

  for (const name of ["pointerdown", "keydown"]) {
    addEventListener(name, () => (touched = true), { capture: true, once: true });
  }
  table.listen((event) => {
    // A deal is announced once the last hand's summary has been read, before any card is shown.
    if (event.type === "deal")
      void update(() => !table.stage.position.trick.length && status.stored);
    if (event.type === "turn") void updateIfUnnoticed();
  });
  document.addEventListener("visibilitychange", () =>
    document.hidden ? updateIfUnnoticed() : check(),
  );
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY);
  void check();
}
