/** Time passes only when a test says so, and stands still while the server works. */
import { afterEach, beforeEach, vi } from "vitest";

const requests = new Set<Promise<unknown>>();

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

/** No time passes until `request` has ended. */
export function stoppingTime<T>(request: Promise<T>): Promise<T> {
  const ended: Promise<unknown> = Promise.allSettled([request]).then(() => requests.delete(ended));
  requests.add(ended);
  return request;
}

async function untilIdle(): Promise<void> {
  do {
    await Promise.all(requests);
    await new Promise(setImmediate);
  } while (requests.size);
}

export async function passTime(ms: number): Promise<void> {
  let over = false;
  setTimeout(() => (over = true), ms);
  await untilIdle();
  while (!over) {
    vi.advanceTimersToNextTimer();
    await untilIdle();
  }
}

/** Lets everything happen that will happen without the player. */
export const settle = () => passTime(10 * 60_000);
