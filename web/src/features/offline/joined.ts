/** The routes whose answer is what the server holds together with what the device holds. */
import type { Schemas } from "../../api/types";
import { table } from "../../game/table.svelte";
import { device, parsed, server, serverSoon, type Call, type Way } from "./call";
import { json } from "./device";
import { PATIENCE, reach, request, within } from "./server";
import { readUnsent, sync } from "./uploads";

type Game = Schemas["GameSummary"];
type Archive = { games: { sitting: { id: string } }[]; saves: { id: string }[] };

/** The device's entries, then those of the server's that it lacks. */
function union<T>(here: T[], there: T[], id: (entry: T) => string): T[] {
  const known = new Set(here.map(id));
  return [...here, ...there.filter((entry) => !known.has(id(entry)))];
}

async function bothLists<T extends { id: string }>(
  call: Call,
  key: string,
  time: (entry: T) => string,
  wanted: (entry: T) => boolean = () => true,
): Promise<Response> {
  const [here, there] = await Promise.all([device(call), serverSoon(call)]);
  const theirs: T[] = there?.ok ? (await there.json())[key] : [];
  const all = union<T>((await here.json())[key], theirs.filter(wanted), (entry) => entry.id);
  return json({ [key]: all.sort((a, b) => Date.parse(time(b)) - Date.parse(time(a))) });
}

/** The server drops a game never moved in when it deals another, but cannot know of ours. */
const missed = (game: Game) =>
  game.standing !== "casual" ||
  game.version > 0 ||
  game.played !== game.started ||
  game.id === table.state?.id;

export const openGames: Way = (call) => bothLists<Game>(call, "games", (one) => one.played, missed);

export const saves: Way = (call) =>
  bothLists<Schemas["SaveSummary"]>(call, "saves", (one) => one.saved);

/** The device answers, as it alone also knows the finished hands of its open games. */
export const totals: Way = async (call) => {
  await within(PATIENCE, sync());
  return device(call);
};

export const history: Way = async (call) => {
  await within(PATIENCE, sync());
  const reply = await serverSoon(call);
  return reply?.ok ? reply : device(call);
};

/** The server goes first: if it cannot be reached, nothing is erased anywhere. */
export const erase: Way = async (call) => {
  await sync();
  const reply = await server(call);
  return reply.ok ? device(call) : reply;
};

/** One file with both hosts' games and saves; with no server, the device's alone. */
export const download: Way = async (call) => {
  await sync();
  const [there, here] = [await reach(call.copy()), await device(call)];
  if (!there) return here;
  if (!there.ok) return there;
  const [theirs, ours]: [Archive, Archive] = [await there.json(), await here.json()];
  const games = union(theirs.games, ours.games, (game) => game.sitting.id);
  const all = { ...theirs, games, saves: union(ours.saves, theirs.saves, (save) => save.id) };
  return new Response(JSON.stringify(all), { headers: here.headers });
};

/** A game that is open here stays out: the server would take its ending for a repeat. */
export const restore: Way = async (call) => {
  const { open } = await readUnsent();
  let sent = call.copy();
  try {
    const file: Archive = parsed(call);
    const games = file.games.filter((game) => !open.includes(game.sitting.id));
    if (games.length < file.games.length) {
      sent = request(call.method, call.target, new Blob([JSON.stringify({ ...file, games })]));
    }
  } catch {
    // The server says what is wrong with the file.
  }
  return server({ ...call, copy: () => sent }).finally(() => void sync());
};
