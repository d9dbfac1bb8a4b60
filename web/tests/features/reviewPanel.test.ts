import { render } from "svelte/server";
import { beforeAll, expect, test, vi } from "vitest";
import ReviewPanel from "../../src/features/coach/ReviewPanel.svelte";
import { reviewed } from "../../src/game/reviewed.svelte";
import { setLanguage } from "../../src/ui/words/words.svelte";

const { onMount, read, steps } = vi.hoisted(() => ({
  onMount: vi.fn(),
  read: vi.fn(),
  steps: vi.fn(() => new Promise(() => undefined)),
}));
vi.mock("svelte", async (original) => ({ ...(await original<object>()), onMount }));
vi.mock("../../src/api/games", () => ({ games: { read } }));
vi.mock("../../src/game/table", () => ({ table: { state: null } }));
vi.mock("../../src/ui/Panel.svelte", () => ({ default: () => undefined }));
vi.mock("virtual:courts", () => ({ default: {} }));
vi.mock("virtual:portraits", () => ({ default: {} }));
vi.mock("../../src/features/coach/routes", () => ({ coach: { steps }, finishedHands: () => [1] }));

const GAME = { id: "past" };
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** Opens the review of a game that has yet to be read. Gives the function that closes it. */
function opened(): () => void {
  steps.mockClear();
  read.mockResolvedValue(GAME);
  void render(ReviewPanel, { props: GAME }).body;
  return onMount.mock.lastCall?.[0]();
}

beforeAll(() => setLanguage("en"));

test("a past game's review begins when the game has been read", async () => {
  const close = opened();
  await settled();
  expect([reviewed.game, steps.mock.calls.length]).toEqual([GAME, 1]);
  close();
  expect(reviewed.game).toBeNull();
});

test("a panel that is closed before then begins none, and keeps no summary waiting", async () => {
  opened()();
  await settled();
  expect([reviewed.game, steps.mock.calls.length]).toEqual([null, 0]);
});
