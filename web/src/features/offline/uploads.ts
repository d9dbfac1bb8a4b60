/** Coming back: ended games go to the server, and its totals come to the device. */
import { serverless } from "../../api/site";
import { askDevice } from "./device";
import { reach, request, SILENCE } from "./server";
import { status, type Unsent } from "./status.svelte";

const RETRY_AFTER = 15_000;
/** The server has read the game and will not have it. Any other failure may pass. */
const FINAL = [413, 422];

let running: Promise<void> = Promise.resolve();
let next: Promise<void> | undefined;
let timer: number | undefined;

const unsent = async (): Promise<Unsent> => (await askDevice("GET", "/device/unsent")).json();

/** Reads what is on this device alone, and has it shown. */
export const readUnsent = async () => (status.unsent = await unsent());

const ask = (method: string, path: string, body?: Blob) =>
  reach(request(method, path, body, AbortSignal.timeout(SILENCE)));

/** Null once the server has counted the game, its reason if it refuses, or else undefined. */
async function upload(id: string): Promise<string | null | undefined> {
  const game = await askDevice("GET", `/device/games/${id}`);
  if (!game.ok) return "bad_game_data";
  const reply = await ask("POST", "/api/uploads", await game.blob());
  if (reply?.ok) return null;
  return reply && FINAL.includes(reply.status) ? (await reply.json()).reason : undefined;
}

/** The server counts a game once, so this may be cut off and repeated at any point. */
async function exchange(again: string[]): Promise<void> {
  if (serverless) return void (await readUnsent());
  const verdicts: Record<string, string | null> = {};
  const ids = [...again, ...(await unsent()).due];
  for (const id of ids) {
    const verdict = await upload(id);
    if (verdict === undefined) break;
    verdicts[id] = verdict;
  }
  // Totals read while an upload is in doubt might hold that game, which would then count twice.
  const totals = ids.every((id) => id in verdicts) ? await ask("GET", "/api/career") : null;
  const career = totals?.ok ? await totals.json() : null;
  await askDevice("POST", "/device/sent", { verdicts, career });
  const { due } = await readUnsent();
  clearTimeout(timer);
  if (due.length && !career) timer = window.setTimeout(sync, RETRY_AFTER);
}

/** Resolves, whatever happens, after an exchange that began later than the call. */
export function sync(again: string[] = []): Promise<void> {
  if (next && !again.length) return next;
  return (running = next =
    running.then(() => {
      next = undefined;
      return exchange(again).catch(() => undefined);
    }));
}
