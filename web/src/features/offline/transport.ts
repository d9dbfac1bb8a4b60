/** Sends each request to the host that has its game. */
import { FOLDER, serverless } from "../../api/site";
import { network, type Transport } from "../../api/transport.svelte";
import type { NewGame } from "../../api/types";
import { table } from "../../game/table.svelte";
import { device, parsed, server, serverInTheEnd, type Call, type Way } from "./call";
import { askDevice, json, NoRuntime } from "./device";
import * as joined from "./joined";
import { me, notePlaying, serverGames } from "./me";
import { reach, request } from "./server";
import { sync } from "./uploads";

const NOT_FOUND = 404;

const needsServer = async () => json({ reason: "needs_server" }, 409);
const onlyServer: Way = async ({ copy }) => (await reach(copy())) ?? needsServer();

/** A reply that opens or changes a game makes its host the one that the page next opens on. */
function played(host: "device" | "server", reply: Response): Response {
  if (reply.ok) notePlaying(host);
  return reply;
}

/** The game as it would be uploaded, if this device has it. */
async function deviceGame(id: string): Promise<Blob | null> {
  if (serverGames.has(id)) return null;
  const reply = await askDevice("GET", `/device/games/${id}`);
  return reply.ok ? reply.blob() : null;
}

/** The device's reply, unless it has no such game or save. */
async function deviceHas(call: Call): Promise<Response | null> {
  const reply = await device(call);
  if (reply.status !== NOT_FOUND) return reply;
  return (await reply.clone().json()).reason.startsWith("no_such_") ? null : reply;
}

const read: Way = async (call, id = "") =>
  (serverGames.has(id) ? null : await deviceHas(call)) ?? server(call);

const play: Way = async (call, id = "") => {
  const reply = serverGames.has(id) ? null : await deviceHas(call);
  return reply ? played("device", reply) : played("server", await server(call));
};

const giveUp: Way = (call, id = "") => read(call, id).finally(() => void sync());

const newGame: Way = async (call) => {
  const wish: Partial<NewGame> = parsed(call);
  if (!wish.ranked && wish.level !== "master") return played("device", await device(call));
  // With no game on the table it is the page that deals, and it must deal something.
  const unasked = !table.state;
  const reply = serverless ? null : await serverInTheEnd(call);
  if (reply) return played("server", reply);
  if (!unasked || wish.ranked) return needsServer();
  return played("device", await askDevice(call.method, call.target, { ...wish, level: "expert" }));
};

/** The server has the master, so it has the first go at a file or a link. */
const study: Way = async (call) => {
  const reply = await serverInTheEnd(call);
  return reply ? played("server", reply) : played("device", await device(call));
};

const appraisal: Way = async (call, id = "", hand = "", kind = "") => {
  const game = await deviceGame(id);
  if (!game) return server(call);
  return (await reach(request("POST", `/api/device/${kind}?n=${hand}`, game))) ?? needsServer();
};

const GAME = "/api/games/([^/]+)";
const APPRAISAL = `GET ${GAME}/hands/(\\d+)/(par|review)`;

/** The first pattern that fits `METHOD path` decides. */
const WITH_SERVER: [string, Way][] = [
  ["GET /api/me", me],
  ["POST /api/games", newGame],
  ["POST /api/(?:games/import|challenges|challenges/daily)", study],
  [APPRAISAL, appraisal],
  [`GET ${GAME}/hands/\\d+/review/progress`, onlyServer],
  [`POST ${GAME}/(?:resume|moves|undo|finish|hands/\\d+/retry)`, play],
  [`POST ${GAME}/give-up`, giveUp],
  [`\\w+ ${GAME}.*`, read],
  ["POST /api/saves", (call) => read(call, parsed(call).game)],
  ["POST /api/saves/[^/]+/load", play],
  ["\\w+ /api/saves/.+", read],
  ["GET /api/games", joined.openGames],
  ["GET /api/saves", joined.saves],
  ["GET /api/history", joined.history],
  ["GET /api/(?:records|achievements)", joined.totals],
  ["DELETE /api/(?:records|me)", joined.erase],
  ["POST /api/me/download", joined.download],
  ["POST /api/me/data", joined.restore],
  ["GET /api/(?:ranking|pars)", onlyServer],
  [".*", server],
];

const ALONE: [string, Way][] = [
  ["POST /api/games", newGame],
  [`${APPRAISAL}.*`, needsServer],
  ["GET /api/(?:ranking|pars)", needsServer],
  ["PUT /api/me|\\w+ /api/me/(?:nickname|recovery|recover|phone|owner)", needsServer],
  [".*", device],
];

const WAYS = (serverless ? ALONE : WITH_SERVER).map(
  ([pattern, way]) => [new RegExp(`^(?:${pattern})$`), way] as const,
);

export const transport: Transport = async (asked) => {
  const { pathname, search } = new URL(asked.url);
  const path = pathname.slice(FOLDER.pathname.length - 1);
  const call: Call = {
    method: asked.method,
    target: path + search,
    data: await asked.clone().arrayBuffer(),
    copy: () => asked.clone(),
  };
  try {
    for (const [pattern, way] of WAYS) {
      const match = pattern.exec(`${call.method} ${path}`);
      if (match) return await way(call, ...match.slice(1));
    }
  } catch (error) {
    if (!(error instanceof NoRuntime)) throw error;
  }
  return serverless ? json({ reason: "no_runtime" }, 500) : network(asked);
};
