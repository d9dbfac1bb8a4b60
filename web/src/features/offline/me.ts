/** Who the player is while there are two hosts, and on which of them they last played. */
import type { Schemas } from "../../api/types";
import { table } from "../../game/table";
import { hasJoinedTable } from "../../game/joinedTable";
import { toast } from "../../ui/notices.svelte";
import { writeStored, readStored } from "../../ui/storage";
import { t } from "../../ui/words/words.svelte";
import { device, type Call, type Handler } from "./call";
import { json } from "./device";
import { FALLBACK_TIMEOUT, tryFetch, within } from "./server";

type Me = Schemas["Me"];

const PLAYING = "playing-on";
const COPY = "server-me";
/** A game on the device waits no longer than this for the server to say who the player is. */
const SHORT_TIMEOUT = 1000;

let playing = readStored(PLAYING);
/** The page opened with the server away, so its game is still the one to go back to. */
let serverWasAway = false;

/** Games being played on the server, whose requests need not wait for Python to start. */
export const serverGames = new Set<string>();

export function rememberHost(host: "device" | "server"): void {
  if (serverWasAway && !table.state) return;
  playing = host;
  if (readStored(PLAYING) !== host) writeStored(PLAYING, host);
}

async function fromServer({ copy }: Call): Promise<Me | null> {
  const reply = await tryFetch(copy());
  if (!reply?.ok) return null;
  const found: Me = await reply.json();
  writeStored(COPY, found);
  return found;
}

export const me: Handler = async (call) => {
  const opening = !table.state;
  const onDevice = playing === "device";
  const fresh = await within(
    opening && onDevice ? SHORT_TIMEOUT : FALLBACK_TIMEOUT,
    fromServer(call),
  );
  if (fresh?.game && playing === "server" && opening) {
    serverGames.add(fresh.game);
    return json(fresh);
  }
  // The last copy of the server's reply still has the player's name, but its game is out of reach.
  const copy = readStored(COPY) as Me | null;
  const there = fresh ?? (copy && { ...copy, game: null });
  const both: Me = await (await device(call, JSON.stringify(there))).json();
  if (opening) serverWasAway = !fresh && playing === "server";
  if (opening && serverWasAway) toast(t(`offline-meanwhile${hasJoinedTable() ? ".friends" : ""}`));
  return json(fresh && playing === "server" ? { ...both, game: fresh.game } : both);
};
