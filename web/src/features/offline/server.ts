/** The server, for callers that have something else to do when it is away. */
import { FOLDER } from "../../api/site";
import { network } from "../../api/transport.svelte";

/** How long a server may keep a player waiting when the device could answer instead. */
export const PATIENCE = 6000;
/** A connection can die without a word. */
export const SILENCE = 30_000;
const SERVER_ERROR = 500;

/** `work`'s result, or null if it takes longer than `ms`. It goes on either way. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | null> {
  return Promise.race([work, new Promise<null>((resolve) => setTimeout(resolve, ms, null))]);
}

/** The whole reply, or null if there is none, or if it is a proxy's or a hotel's and not ours. */
export async function reach(request: Request): Promise<Response | null> {
  try {
    const response = await network(request);
    const text = await response.clone().text();
    const ours = response.headers.get("Content-Type")?.startsWith("application/json");
    return ours || (!text && response.status < SERVER_ERROR) ? response : null;
  } catch {
    return null;
  }
}

export function request(method: string, path: string, body?: Blob, signal?: AbortSignal): Request {
  const headers = { "X-UTC-Offset": String(-new Date().getTimezoneOffset()) };
  return new Request(new URL(`.${path}`, FOLDER), { method, headers, body, signal });
}
