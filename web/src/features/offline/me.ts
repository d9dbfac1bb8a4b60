/** Who the player is while there are two hosts, and on which of them they last played. */
import type { Schemas } from "../../api/types";
import { table } from "../../game/table";
import { hasSat } from "../../game/tableSeats";
import { toast } from "../../ui/notices.svelte";
import { keep, recall } from "../../ui/storage";
import { t } from "../../ui/words/words.svelte";
import { device, type Call, type Way } from "./call";
import { json } from "./device";
import { PATIENCE, reach, within } from "./server";

type Me = Schemas["Me"];

const PLAYING = "playing-on";
const COPY = "server-me";
/** A game on the device does not wait longer than this for the server's word on the player. */
const GLANCE = 1000;

let playing = recall(PLAYING);
/** The page opened with the server away, so its game is still the one to go back to. */
let standingIn = false;

/** Games being played on the server, whose requests need not wait for Python to start. */
export const serverGames = new Set<string>();

export function notePlaying(host: "device" | "server"): void {
  if (standingIn && !table.state) return;
  playing = host;
  if (recall(PLAYING) !== host) keep(PLAYING, host);
}

async function fromServer({ copy }: Call): Promise<Me | null> {
  const reply = await reach(copy());
  if (!reply?.ok) return null;
  const found: Me = await reply.json();
  keep(COPY, found);
  return found;
}

export const me: Way = async (call) => {
  const opening = !table.state;
  const onDevice = playing === "device";
  const fresh = await within(opening && onDevice ? GLANCE : PATIENCE, fromServer(call));
  if (fresh?.game && playing === "server" && opening) {
    serverGames.add(fresh.game);
    return json(fresh);
  }
  // The last copy of the server's reply still has the player's name, but its game is out of reach.
  const copy = recall(COPY) as Me | null;
  const there = fresh ?? (copy && { ...copy, game: null });
  const both: Me = await (await device(call, JSON.stringify(there))).json();
  if (opening) standingIn = !fresh && playing === "server";
  if (opening && standingIn) toast(t(`offline-meanwhile${hasSat() ? ".friends" : ""}`));
  return json(fresh && playing === "server" ? { ...both, game: fresh.game } : both);
};
