/** Sends each request where its route's declaration says: see `Where` in `app/routing.py`. */
import { ROUTES } from "../../api/routes";
import { BASE_URL, isStaticSite } from "../../api/site";
import { network, type Transport } from "../../api/transport.svelte";
import { device, jsonBody, type Call, type Handler } from "./call";
import { json, NoRuntime } from "./device";
import { me, rememberHost, serverGames } from "./me";
import { FALLBACK_TIMEOUT, tryFetch, REPLY_TIMEOUT, within } from "./server";
import { markDeviceChanged, hasCopy, isSynced, waitForUploads, sync } from "./sync";

const needsServer = () => json({ reason: "needs_server" }, 409);
const reasonOf = async (reply: Response): Promise<string> =>
  reply.ok ? "" : ((await reply.clone().json()).reason ?? "");
const waitForSync = () => within(FALLBACK_TIMEOUT, sync());

/** After a reply that opens a game or moves in it, remembers its host and schedules a sync. */
async function trackReply(
  host: "device" | "server",
  call: Call,
  reply: Response,
): Promise<Response> {
  if (call.method === "GET" || !reply.ok) return reply;
  const body = await reply
    .clone()
    .json()
    .catch(() => null);
  const state = body?.state ?? body;
  const playing = Array.isArray(state?.legal) && !state.given_up;
  // A master's step may be answered after the player has opened a game on the other host.
  if (playing && !call.target.endsWith("/step")) rememberHost(host);
  if (playing && host === "server") serverGames.add(state.id);
  if (playing && host === "device") serverGames.delete(state.id);
  if (host === "device") markDeviceChanged(playing);
  else if (!playing) void sync();
  else if (hasCopy(state.id)) markDeviceChanged(true);
  return reply;
}

const onDevice: Handler = async (call) => trackReply("device", call, await device(call));

async function onServer(call: Call): Promise<Response> {
  await waitForUploads();
  return trackReply("server", call, await network(call.copy()));
}

/** Asks the server, with time for a slow search. Null if the server is out of reach. */
async function tryServer(call: Call): Promise<Response | null> {
  const reply = isStaticSite ? null : await within(REPLY_TIMEOUT, tryFetch(call.copy()));
  return reply && trackReply("server", call, reply);
}

const holder: Handler = async (call) => {
  if (serverGames.has(call.id ?? jsonBody(call).game)) {
    return trackReply("server", call, await network(call.copy()));
  }
  const reply = await onDevice(call);
  const reason = await reasonOf(reply);
  if (reason.startsWith("no_such_") && !isStaticSite) return onServer(call);
  if (reason !== "needs_server" && reason !== "no_master") return reply;
  if (call.id) await waitForUploads();
  let there = await tryServer(call);
  if (there && (await reasonOf(there)) === "stale_version") there = await atVersionOf(there, call);
  // A server that lacks this game, or has another copy of it, cannot take the device's place.
  return there && !/^(no_such_|stale_version)/.test(await reasonOf(there)) ? there : reply;
};

/** Each host counts a game's versions by itself, so equal copies may differ in them. */
async function atVersionOf(stale: Response, call: Call): Promise<Response | null> {
  if (!call.id || !(await isSynced(call.id))) return null;
  // If the server's copy has just replaced the device's, the device now refuses the version.
  if ((await reasonOf(await device(call))) !== "no_master") return null;
  const body = JSON.stringify({ ...jsonBody(call), version: (await stale.json()).version });
  return tryServer({ ...call, copy: () => new Request(call.copy(), { body }) });
}

const joined: Handler = async (call) => {
  await waitForSync();
  const asked = tryFetch(call.copy());
  const there = await (call.method === "GET" ? within(FALLBACK_TIMEOUT, asked) : asked);
  if (there && !there.ok && call.method !== "GET") return there;
  return trackReply("device", call, await device(call, there?.ok ? await there.text() : ""));
};

const HANDLERS = {
  holder,
  joined,
  device: async (call) => {
    await waitForSync();
    return onDevice(call);
  },
  server: onServer,
  server_first: async (call) => {
    await waitForUploads();
    return (await tryServer(call)) ?? onDevice(call);
  },
  // If the server cannot be reached, nothing is erased anywhere.
  both: async (call) => {
    await sync();
    const reply = await network(call.copy());
    return reply.ok ? device(call) : reply;
  },
  server_only: async (call) => {
    await waitForUploads();
    return (await tryFetch(call.copy())) ?? needsServer();
  },
} satisfies Record<(typeof ROUTES)[number][2], Handler>;

const PATTERNS = ROUTES.map(([method, path, where]) => {
  const named = path.replace("{id}", "(?<id>[^/]+)").replace(/{\w+}/g, "[^/]+");
  return { pattern: new RegExp(`^${method} ${named}$`), where };
});

async function route(call: Call, path: string): Promise<Response> {
  const line = `${call.method} ${path}`;
  const { pattern, where = "server" } = { ...PATTERNS.find((one) => one.pattern.test(line)) };
  call.id = pattern?.exec(line)?.groups?.id;
  if (!isStaticSite) return line === "GET /api/me" ? me(call) : HANDLERS[where](call);
  if (where === "server_only") return needsServer();
  return where === "holder" ? holder(call) : onDevice(call);
}

export const transport: Transport = async (asked) => {
  const { pathname, search } = new URL(asked.url);
  const path = pathname.slice(BASE_URL.pathname.length - 1);
  const data = await asked.clone().arrayBuffer();
  const call = { method: asked.method, target: path + search, data, copy: () => asked.clone() };
  try {
    return await route(call, path);
  } catch (error) {
    if (!(error instanceof NoRuntime)) throw error;
  }
  return isStaticSite ? json({ reason: "no_runtime" }, 500) : network(asked);
};
