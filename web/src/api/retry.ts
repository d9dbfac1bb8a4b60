/** Sending a request again: when its host gives no answer, and when it says to come back shortly. */
import { Unreachable } from "./refusal";
import { connection, type Transport } from "./transport.svelte";

const FIRST_WAIT = 500;
const LONGEST_WAIT = 4000;
/** A connection can die without a word. A request this old is given up, and sent again. */
const SILENCE = 30_000;

function unlessSilent<T>(reply: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Unreachable("silence")), SILENCE);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Until `ms` have passed, or the browser says that the network is back. */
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
  const settle = () => (connection.lost = false);
  signal.addEventListener("abort", settle);
  try {
    for (let wait = FIRST_WAIT; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
      try {
        return await unlessSilent(request());
      } catch (error) {
        if (signal.aborted || !(error instanceof Unreachable)) throw error;
      }
      connection.lost = true;
      await pause(wait);
      signal.throwIfAborted();
    }
  } finally {
    signal.removeEventListener("abort", settle);
    if (!signal.aborted) settle();
  }
}

const MOST_REPEATS = 4;
/** Seconds. A longer wait is the player's to choose. */
const LONGEST_RETRY_AFTER = 10;
/** These are refused before any work is done, whatever was asked. */
const TURNED_AWAY = ["too_many_requests", "busy"];
/** These name the game's version, so a second copy does nothing new. */
const VERSIONED = /\/games\/[^/]+\/(moves|undo|finish|hint)$/;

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
  const safe = TURNED_AWAY.includes(reason) || (response.status === 503 && isRepeatable(request));
  return safe ? seconds * 1000 : null;
}

/** Sends a request, and sends it again a few times if the host says when to and it is safe to. */
export async function sendUntilServed(request: Request, carry: Transport): Promise<Response> {
  const { method, headers, signal } = request;
  // Not `clone()`, after which a browser's tools no longer show what was sent.
  const bytes = await request.arrayBuffer();
  const body = bytes.byteLength ? bytes : undefined;
  let repeats = 0;
  try {
    for (;;) {
      const response = await carry(new Request(request.url, { method, headers, signal, body }));
      const wait = repeats < MOST_REPEATS ? await retryAfter(request, response) : null;
      if (wait === null) return response;
      if (!repeats++) connection.turnedAway += 1;
      await pause(wait);
    }
  } finally {
    if (repeats) connection.turnedAway -= 1;
  }
}
