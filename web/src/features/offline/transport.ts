/** Sends each request where its route's declaration says: see `Where` in `app/routing.py`. */
import { ROUTES } from "../../api/routes";
import { FOLDER, serverless } from "../../api/site";
import { network, type Transport } from "../../api/transport.svelte";
import { table } from "../../game/table";
import { device, parsed, type Call, type Way } from "./call";
import { askDevice, json, NoRuntime } from "./device";
import { me, notePlaying, serverGames } from "./me";
import { PATIENCE, reach, SILENCE, within } from "./server";
import { changed, hasCopy, inReach, pushed, readUnsent, sync } from "./sync";

const needsServer = () => json({ reason: "needs_server" }, 409);
const caughtUp = () => within(PATIENCE, sync());

/** A reply that opens a game or moves in it makes its host the one that the game goes on at. */
async function noted(host: "device" | "server", call: Call, reply: Response): Promise<Response> {
  if (call.method === "GET" || !reply.ok) return reply;
  const body = await reply
    .clone()
    .json()
    .catch(() => null);
  const state = body?.state ?? body;
  const playing = Array.isArray(state?.legal) && !state.given_up;
  if (playing) notePlaying(host);
  if (playing && host === "server") serverGames.add(state.id);
  if (playing && host === "device") serverGames.delete(state.id);
  if (host === "device") changed(playing);
  else if (!playing) void sync();
  else if (hasCopy(state.id)) changed(true);
  return reply;
}

const onDevice: Way = async (call) => noted("device", call, await device(call));

async function onServer(call: Call): Promise<Response> {
  await pushed();
  return noted("server", call, await network(call.copy()));
}

/** For what the server may have to think about. Null if it is out of reach. */
async function tryServer(call: Call): Promise<Response | null> {
  const reply = serverless ? null : await within(SILENCE, reach(call.copy()));
  return reply && noted("server", call, reply);
}

const holder: Way = async (call) => {
  if (serverGames.has(call.id ?? parsed(call).game)) {
    return noted("server", call, await network(call.copy()));
  }
  const reply = await onDevice(call);
  const reason: string = reply.ok ? "" : (await reply.clone().json()).reason;
  if (reason.startsWith("no_such_") && !serverless) return onServer(call);
  if (reason !== "needs_server") return reply;
  return (await tryServer(call)) ?? (call.id || table.state ? reply : dealInstead(call));
};

/** With no game on the table it is the page that deals, and it must deal something. */
async function dealInstead(call: Call): Promise<Response> {
  const wish = { ...parsed(call), level: "expert" };
  return noted("device", call, await askDevice(call.method, call.target, wish));
}

const joined: Way = async (call) => {
  await caughtUp();
  const asked = reach(call.copy());
  const there = await (call.method === "GET" ? within(PATIENCE, asked) : asked);
  if (there && !there.ok && call.method !== "GET") return there;
  return noted("device", call, await device(call, there?.ok ? await there.text() : ""));
};

const WAYS = {
  holder,
  joined,
  device: async (call) => {
    await caughtUp();
    return onDevice(call);
  },
  server: onServer,
  server_first: async (call) => {
    await pushed();
    return (await tryServer(call)) ?? onDevice(call);
  },
  // If the server cannot be reached, nothing is erased anywhere.
  both: async (call) => {
    await sync();
    const reply = await network(call.copy());
    return reply.ok ? device(call) : reply;
  },
  server_only: async (call) => {
    await pushed();
    if (call.id && !serverGames.has(call.id)) {
      const { due, open, refused } = await readUnsent();
      if (refused.some(({ game }) => game.id === call.id)) return json({ reason: "not_sent" }, 409);
      if (!inReach() && [...due, ...open].includes(call.id)) return needsServer();
    }
    return (await reach(call.copy())) ?? needsServer();
  },
} satisfies Record<(typeof ROUTES)[number][2], Way>;

const PATTERNS = ROUTES.map(([method, path, where]) => {
  const named = path.replace("{id}", "(?<id>[^/]+)").replace(/{\w+}/g, "[^/]+");
  return { pattern: new RegExp(`^${method} ${named}$`), where };
});

async function route(call: Call, path: string): Promise<Response> {
  const line = `${call.method} ${path}`;
  const { pattern, where = "server" } = { ...PATTERNS.find((one) => one.pattern.test(line)) };
  call.id = pattern?.exec(line)?.groups?.id;
  if (!serverless) return line === "GET /api/me" ? me(call) : WAYS[where](call);
  if (where === "server_only") return needsServer();
  return where === "holder" ? holder(call) : onDevice(call);
}

export const transport: Transport = async (asked) => {
  const { pathname, search } = new URL(asked.url);
  const path = pathname.slice(FOLDER.pathname.length - 1);
  const data = await asked.clone().arrayBuffer();
  const call = { method: asked.method, target: path + search, data, copy: () => asked.clone() };
  try {
    return await route(call, path);
  } catch (error) {
    if (!(error instanceof NoRuntime)) throw error;
  }
  return serverless ? json({ reason: "no_runtime" }, 500) : network(asked);
};
