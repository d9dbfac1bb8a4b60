import { expect, test, vi } from "vitest";

const { table, panels } = vi.hoisted(() => ({ table: {}, panels: { stack: [] as object[] } }));
vi.mock("../../src/game/table", () => ({ table }));
vi.mock("../../src/ui/panels.svelte", () => ({ panels }));

const IDLE = { myTurn: true, selected: [], state: { trick: [] }, listen: () => undefined };

test.each([
  ["takes over an idle table", {}, [], true],
  ["waits while cards are picked", { selected: ["QS"] }, [], false],
  ["waits while a trick is on the table", { state: { trick: [{}] } }, [], false],
  ["waits while the rivals play", { myTurn: false }, [], false],
  ["waits while a panel is open", {}, [{}], false],
])("a new build %s", async (_, changes, stack, takesOver) => {
  vi.resetModules();
  Object.assign(table, IDLE, changes);
  panels.stack = stack;
  vi.stubGlobal("navigator", { serviceWorker: new EventTarget() });
  vi.stubGlobal("document", { querySelector: () => null, addEventListener: () => undefined });
  const waiting = { postMessage: vi.fn() };
  const registration = Object.assign(new EventTarget(), { waiting, update: async () => undefined });
  const { watchForUpdates } = await import("../../src/features/offline/updates");
  watchForUpdates(registration as never);
  expect(waiting.postMessage.mock.calls).toEqual(takesOver ? [["take over"]] : []);
});
