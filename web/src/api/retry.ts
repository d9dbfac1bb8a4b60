import { Unreachable } from "./refusal";
import { connection } from "./transport.svelte";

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
