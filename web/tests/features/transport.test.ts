import { expect, test, vi } from "vitest";
import { transport } from "../../src/features/offline/transport";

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
