/** Requests to the server, for callers that can fall back on the device when it is away. */
import { BASE_URL } from "../../api/site";
import { network } from "../../api/transport.svelte";

/** How long a server may keep a player waiting when the device could answer instead. */
export const FALLBACK_TIMEOUT = 6000;
/** A connection can die with no error, so a request is given up after this long. */
export const REPLY_TIMEOUT = 30_000;
const SERVER_ERROR = 500;

/** `work`'s result, or null if it takes longer than `ms`. It goes on either way. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | null> {
  return Promise.race([work, new Promise<null>((resolve) => setTimeout(resolve, ms, null))]);
}

/** The whole reply, or null if there is none, or if it is from a proxy or a captive portal. */
export async function tryFetch(request: Request): Promise<Response | null> {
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
  return new Request(new URL(`.${path}`, BASE_URL), { method, headers, body, signal });
}
