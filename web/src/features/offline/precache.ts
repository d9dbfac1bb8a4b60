/** Has the service worker cache the page and the Python runtime. */
import { BASE_URL } from "../../api/site";
import { registration, status } from "./status.svelte";

function onWorkerMessage({ data }: MessageEvent): void {
  if (data.downloaded) status.downloaded = data.downloaded;
  if (data.failure) status.failure = data.failure === "QuotaExceededError" ? "storage" : "download";
}

function activated(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const look = () => {
      if (worker.state === "activated") resolve(true);
      if (worker.state === "redundant") resolve(false);
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

/** Has the worker fetch again any file that the browser has dropped. */
function refillCache(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("mend", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** The registration once every file is kept; or null, with the reason in `status.failure`. */
export async function cacheFiles(): Promise<ServiceWorkerRegistration | null> {
  navigator.serviceWorker.addEventListener("message", onWorkerMessage);
  navigator.serviceWorker.startMessages();
  status.failure = "download";
  try {
    const known = await registration();
    if (known?.active) return (await refillCache(known.active)) ? known : null;
    const made = await navigator.serviceWorker.register(new URL("service-worker.js", BASE_URL));
    const worker = made.installing ?? made.waiting ?? made.active;
    return worker && (await activated(worker)) ? made : null;
  } catch (error) {
    if (!(error instanceof TypeError)) status.failure = "storage";
    return null;
  }
}

export async function deleteCachedFiles(): Promise<void> {
  await (await registration())?.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`corazones ${BASE_URL.href} `)) await caches.delete(name);
  }
}

/** Firefox asks the player, so `ask` only when they have just chosen offline play. */
export async function checkPersistence(ask: boolean): Promise<void> {
  try {
    status.persistent = await (ask ? navigator.storage.persist() : navigator.storage.persisted());
  } catch {
    status.persistent = false;
  }
}
