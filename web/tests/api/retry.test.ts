import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sendUntilServed } from "../../src/api/retry";
import { connection } from "../../src/api/transport.svelte";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "Date"] });
});
afterEach(() => vi.useRealTimers());

/** Sends to a host that refuses `times` times. Gives the last status, and each copy that arrived. */
async function send(
  route: string,
  status: number,
  reason: string,
  { times = 1, after = "2" } = {},
) {
  const [method, path] = route.split(" ");
  const body = method === "GET" ? undefined : "cards";
  const start = Date.now();
  const arrived: string[] = [];
  let reply: Response | undefined;
  void sendUntilServed(new Request(`http://host/api${path}`, { method, body }), async (request) => {
    arrived.push(`${Date.now() - start} ${await request.text()}`.trim());
    const headers = new Headers(after ? { "Retry-After": after } : {});
    return arrived.length > times
      ? Response.json({})
      : Response.json({ reason }, { status, headers });
  }).then((response) => (reply = response));
  while (!reply) {
    await new Promise(setImmediate);
    vi.runAllTimers();
  }
  expect(connection.retrying).toBe(0);
  return { status: reply.status, arrived };
}

test.each([
  ["POST /games/a/moves", 503, "storage_unavailable"],
  ["POST /games/a/hint", 503, "busy"],
  ["POST /saves", 429, "too_many_requests"],
  ["POST /me/data", 503, "busy"],
  ["PATCH /me/settings", 503, "storage_unavailable"],
])("%s is sent again, whole, after %i %s", async (route, status, reason) => {
  expect(await send(route, status, reason)).toEqual({
    status: 200,
    arrived: ["0 cards", "2000 cards"],
  });
});

test.each([
  ["POST /saves", 503, "storage_unavailable"],
  ["POST /games", 429, "too_many_players"],
  ["POST /games/a/moves", 409, "stale_version"],
])("%s is not sent again after %i %s", async (route, status, reason) => {
  expect(await send(route, status, reason)).toEqual({ status, arrived: ["0 cards"] });
});

test("a host that stays busy is asked four more times", async () => {
  const arrived = ["0", "2000", "4000", "6000", "8000"];
  expect(await send("GET /me", 503, "busy", { times: 9 })).toEqual({ status: 503, arrived });
});

test.each(["", "3600", "tomorrow"])("Retry-After: %j is not waited for", async (after) => {
  expect(await send("GET /me", 503, "busy", { after })).toEqual({ status: 503, arrived: ["0"] });
});
