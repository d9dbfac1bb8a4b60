/**
 * The service worker: it keeps one build's files, and answers from them. The API is not its
 * business. The build puts `BUILD` in front of this file, which can import nothing.
 */
export {};

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & { data: unknown; ports: MessagePort[] };
  fetch: Event & { request: Request; respondWith(response: Promise<Response>): void };
}
declare const BUILD: { id: string; entry: string; sizes: Record<string, number> };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ postMessage(message: object): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
  ): void;
};

const SCOPE = self.registration.scope;
const CACHE_PREFIX = `corazones ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.id;
/** A cache entry that marks a build as having been active. */
const SERVED = `${SCOPE}served`;
const ANY_COPY = { ignoreVary: true, ignoreSearch: true };
const PARALLEL_DOWNLOADS = 4;

const address = (name: string) => (name === "index.html" ? SCOPE : SCOPE + name);
/** An asset's name holds a hash of its content, so any build's copy of it is right. */
const hashed = (url: string) => url.startsWith(`${SCOPE}assets/`);

/** A host may rewrite scripts and pictures, but none changes the size of these. */
const BINARY = /\.(wasm|zip)$/;

async function isWhole(url: string, response: Response): Promise<boolean> {
  const size = BUILD.sizes[url.slice(SCOPE.length)];
  return !BINARY.test(url) || (await response.clone().blob()).size === size;
}

async function download(
  url: string,
  cache: RequestCache = hashed(url) ? "default" : "no-cache",
): Promise<Response> {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (url !== SCOPE) {
    // Some hosts, and every captive portal, answer a request for a missing file with an HTML page.
    const page = response.headers.get("Content-Type")?.startsWith("text/html");
    if (page) throw new Error(`${url} is a page.`);
    if (await isWhole(url, response)) return response;
    // A copy that was cut short would be kept for good, so the browser's own is passed over too.
    if (cache === "reload") throw new Error(`${url} is not whole.`);
    return download(url, "reload");
  }
  const page = await response.text();
  if (!page.includes(BUILD.entry)) throw new Error("The page is another build's.");
  return new Response(page, { headers: response.headers });
}

async function postToPages(message: object): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) page.postMessage(message);
}

/** Fetches whatever the cache lacks, so an interrupted download goes on where it stopped. */
async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.entries(BUILD.sizes).filter(([name]) => !kept.has(address(name)));
  const total = missing.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  async function work(): Promise<void> {
    for (let file; (file = missing.pop());) {
      const url = address(file[0]);
      const older = hashed(url) ? await caches.match(url, ANY_COPY) : undefined;
      await cache.put(url, older && (await isWhole(url, older)) ? older : await download(url));
      await postToPages({ downloaded: (done += file[1]) / total });
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

async function install(): Promise<void> {
  try {
    await fill();
  } catch (error) {
    await postToPages({ failure: (error as Error).name });
    throw error;
  }
}

/** The build before this one stays, for the tabs that are still finishing a hand on it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  let before: string | undefined;
  for (const name of others) if (await caches.match(SERVED, { cacheName: name })) before = name;
  for (const name of others) if (name !== before) await caches.delete(name);
  await (await caches.open(CACHE)).put(SERVED, new Response());
  await self.clients.claim();
}

async function respond(request: Request, url: string): Promise<Response> {
  const kept = (cacheName?: string) =>
    caches.match(url, { ...ANY_COPY, cacheName }).catch(() => undefined);
  return (await kept(CACHE)) ?? (hashed(url) ? await kept() : undefined) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data !== "mend") return;
  const say = (whole: boolean) => () => event.ports[0]?.postMessage(whole);
  event.waitUntil(install().then(say(true), say(false)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const name = url.slice(SCOPE.length) || "index.html";
  if (hashed(url) || name in BUILD.sizes) event.respondWith(respond(request, address(name)));
});
