import { expect, test, vi } from "vitest";
import { rememberHost } from "../../src/features/offline/me";
import { isSynced, waitForUploads } from "../../src/features/offline/sync";
import { transport } from "../../src/features/offline/transport";
import { readStored } from "../../src/ui/storage";

const hosts = vi.hoisted(() => ({ device: vi.fn(), server: vi.fn() }));

vi.mock("../../src/features/offline/device", () => ({ askDevice: hosts.device }));
vi.mock("../../src/features/offline/sync");
vi.mock("virtual:runtime", () => ({ default: {} }));
vi.stubGlobal("fetch", hosts.server);

const refusal = (status: number, reason: string) => async () =>
  Response.json({ reason }, { status });

test.each([
  ["plays the move", async () => Response.json({ version: 2 }), { version: 2 }],
  ["refuses the card", refusal(422, "must_follow_suit"), { reason: "must_follow_suit" }],
  ["is out of reach", () => Promise.reject(new TypeError()), { reason: "no_master" }],
  ["lacks the game", refusal(404, "no_such_game"), { reason: "no_master" }],
  ["has another copy", refusal(409, "stale_version"), { reason: "no_master" }],
])("a device without the master asks the server, which %s", async (_, server, said) => {
  hosts.device.mockImplementation(refusal(409, "no_master"));
  hosts.server.mockImplementation(server);
  const url = new URL("/api/games/1/moves", location.href);
  const reply = await transport(new Request(url, { method: "POST", body: "{}" }));
  expect(await reply.json()).toEqual(said);
});

const post = (action: string) =>
  transport(
    new Request(new URL(`/api/games/1/${action}`, location.href), {
      method: "POST",
      body: JSON.stringify({ version: 3, cards: ["2C"] }),
    }),
  );

test("the server is first sent what the device has of the game", async () => {
  let uploaded = false;
  vi.mocked(waitForUploads).mockImplementationOnce(async () => void (uploaded = true));
  hosts.device.mockImplementation(refusal(409, "no_master"));
  hosts.server.mockImplementation(async () =>
    uploaded ? Response.json({ version: 3 }) : refusal(404, "no_such_game")(),
  );
  expect(await (await post("step")).json()).toEqual({ version: 3 });
});

test.each([
  ["the same copy plays on", true, "no_master", { played: ["2C"] }],
  ["another copy does not", false, "no_master", { reason: "no_master" }],
  ["a copy that replaces the device's does not", true, "stale_version", { reason: "no_master" }],
])("at another version, a server with %s", async (_, synced, afterwards, said) => {
  vi.mocked(isSynced).mockResolvedValueOnce(synced);
  hosts.device.mockImplementationOnce(refusal(409, "no_master"));
  hosts.device.mockImplementation(refusal(409, afterwards));
  hosts.server.mockImplementation(async (request: Request) => {
    const { version, cards } = await request.json();
    if (version === 5) return Response.json({ played: cards });
    return Response.json({ reason: "stale_version", version: 5 }, { status: 409 });
  });
  expect(await (await post("moves")).json()).toEqual(said);
});

test("a step, unlike a move, does not choose the host on which the page opens", async () => {
  hosts.device.mockImplementation(async () => Response.json({ id: "1", legal: [] }));
  rememberHost("server");
  await post("step");
  expect(readStored("playing-on")).toBe("server");
  await post("moves");
  expect(readStored("playing-on")).toBe("device");
});
