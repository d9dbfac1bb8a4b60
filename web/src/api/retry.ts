/** Sending a request again: when its host gives no answer, and when it says to come back shortly. */
import { Unreachable } from "./refusal";
import { connection, type Transport } from "./transport.svelte";

const FIRST_WAIT = 500;
const LONGEST_WAIT = 4000;
/** A connection can die with no error. A request this old is given up, and sent again. */
const REPLY_TIMEOUT = 30_000;

export function withTimeout<T>(reply: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Unreachable("silence")), REPLY_TIMEOUT);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Waits until `ms` have passed, or the browser says that the network is back. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener("online", end);
      resolve();
    };
    setTimeout(end, ms);
    addEventListener("online", end);
  });
}

/** Repeats a request that is safe to repeat until the host answers, or `signal` ends the wait. */
export async function withRetry<T>(request: () => Promise<T>, signal: AbortSignal): Promise<T> {
  const clearLost = () => (connection.lost = false);
  signal.addEventListener("abort", clearLost);
  try {
    for (let wait = FIRST_WAIT; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
      try {
        return await withTimeout(request());
      } catch (error) {
        if (signal.aborted || !(error instanceof Unreachable)) throw error;
      }
      connection.lost = true;
      await pause(wait);
      signal.throwIfAborted();
    }
  } finally {
    signal.removeEventListener("abort", clearLost);
    if (!signal.aborted) clearLost();
  }
}

const MAX_REPEATS = 4;
/** In seconds. If the host asks for a longer wait, the player is shown the refusal instead. */
const LONGEST_RETRY_AFTER = 10;
/** The host gives these reasons before it does any work, so any request may be sent again. */
const REFUSED_BEFORE_ANY_WORK = ["too_many_requests", "busy"];
/** These routes name the game's version, so the host ignores a repeated request. */
const VERSIONED = /\/games\/[^/]+\/(moves|step|undo|finish|hint)$/;

const isRepeatable = ({ method, url }: Request) =>
  ["GET", "PUT", "PATCH"].includes(method) || VERSIONED.test(url);

/** The milliseconds after which the request should be sent again, or null if it should not. */
async function retryAfter(request: Request, response: Response): Promise<number | null> {
  const seconds = Number(response.headers.get("Retry-After") ?? NaN);
  if (![429, 503].includes(response.status) || !(seconds <= LONGEST_RETRY_AFTER)) return null;
  const { reason } =
    (await response
      .clone()
      .json()
      .catch(() => null)) ?? {};
  const safe =
    REFUSED_BEFORE_ANY_WORK.includes(reason) || (response.status === 503 && isRepeatable(request));
  return safe ? seconds * 1000 : null;
}

/** Sends a request, and sends it again a few times if the host says when to and it is safe to. */
export async function sendUntilServed(request: Request, transport: Transport): Promise<Response> {
  const { method, headers, signal } = request;
  // The body is copied by hand, since after `clone()` a browser's tools do not show what was sent.
  const bytes = await request.arrayBuffer();
  const body = bytes.byteLength ? bytes : undefined;
  let repeats = 0;
  try {
    for (;;) {
      const response = await transport(new Request(request.url, { method, headers, signal, body }));
      const wait = repeats < MAX_REPEATS ? await retryAfter(request, response) : null;
      if (wait === null) return response;
      if (!repeats++) connection.retrying += 1;
      await pause(wait);
    }
  } finally {
    if (repeats) connection.retrying -= 1;
  }
}
