import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../../src/api/refusal";
import { allowMove, prepareWarning } from "../../src/features/coach/warning";
import { setLanguage } from "../../src/ui/words/words.svelte";

const { table, fetch, confirm, toast } = vi.hoisted(() => ({
  table: { state: {} as never },
  fetch: vi.fn(),
  confirm: vi.fn(),
  toast: vi.fn(),
}));
vi.mock("../../src/game/table", () => ({ table }));
vi.mock("../../src/settings/settings.svelte", () => ({ settings: { warn: true, names: [] } }));
vi.mock("../../src/features/coach/hints.svelte", () => ({ hints: { fetch } }));
vi.mock("../../src/ui/confirm", () => ({ confirm }));
vi.mock("../../src/ui/notices.svelte", () => ({ toast }));

const ALONE = { phase: "play", standing: "casual", shared: null, legal: ["6D", "KD"] };
const UNCHECKED = { text: "No se ha podido revisar el rey de diamantes." };

beforeAll(() => setLanguage("es"));
beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  table.state = ALONE as never;
});
afterEach(() => void vi.useRealTimers());

test("a hint that hangs holds the card for seconds, and then the player is asked", async () => {
  fetch.mockReturnValue(new Promise(() => {}));
  confirm.mockResolvedValue(true);
  const allowed = allowMove(["KD"]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(confirm).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(4000);
  expect(confirm).toHaveBeenCalledWith(expect.objectContaining(UNCHECKED));
  expect(await allowed).toBe(true);
});

test("a hint that fails lets no card through unannounced", async () => {
  fetch.mockRejectedValue(new Refusal(500, "unknown"));
  confirm.mockResolvedValue(false);
  expect(await allowMove(["KD"])).toBe(false);
  expect(confirm).toHaveBeenCalledWith(expect.objectContaining(UNCHECKED));
});

test("a device without the search says so once, and holds up no card", async () => {
  table.state = { ...ALONE, id: "a" } as never;
  fetch.mockRejectedValue(new Refusal(409, "no_search"));
  expect([await allowMove(["KD"]), await allowMove(["6D"])]).toEqual([true, true]);
  expect(toast).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("no se revisan"));
  expect(confirm).not.toHaveBeenCalled();
});

test("a game that has moved on is left for the table to explain", async () => {
  fetch.mockRejectedValue(new Refusal(409, "stale_version"));
  expect(await allowMove(["KD"])).toBe(true);
  expect(confirm).not.toHaveBeenCalled();
});

test.each([true, false])("with friends the coach is not asked, with hints %s", (hints) => {
  table.state = { ...ALONE, shared: { hints } } as never;
  prepareWarning(table.state);
  expect(allowMove(["KD"])).toBe(true);
  expect(fetch).not.toHaveBeenCalled();
});

test("in a ranked game the coach is not asked, as that would cost its place", () => {
  table.state = { ...ALONE, standing: "ranked" } as never;
  fetch.mockResolvedValue({ options: [] });
  prepareWarning(table.state);
  expect(allowMove(["KD"])).toBe(true);
  expect(fetch).not.toHaveBeenCalled();
});
