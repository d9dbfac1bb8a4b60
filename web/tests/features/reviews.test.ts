import { beforeEach, expect, test, vi } from "vitest";
import { Reviewing } from "../../src/features/coach/reviewing.svelte";
import { followReview } from "../../src/features/coach/reviews";

const { progress, steps, pastBeliefs } = vi.hoisted(() => ({
  progress: vi.fn(),
  steps: vi.fn(),
  pastBeliefs: vi.fn(),
}));
vi.mock("../../src/features/coach/routes", () => ({ coach: { progress, steps, pastBeliefs } }));

const SMALL = { move: 8, cost: 2 };
const LARGE = { move: 20, cost: 13 };
const soFar = (...mistakes: object[]) => ({ decisions: mistakes, mistakes, review: null });
const COMPLETE = { ...soFar(LARGE, SMALL), review: { points_lost: 15 } };

let id: string;
let waiting: ((reply: object) => void)[];

const settled = () => new Promise((resolve) => setTimeout(resolve));

async function reply(body: object) {
  await settled();
  waiting.shift()?.(body);
  await settled();
}

function opened() {
  const reviewing = new Reviewing(id, 1);
  void reviewing.load();
  return reviewing;
}

beforeEach(() => {
  [id, waiting] = [crypto.randomUUID(), []];
  progress.mockReset().mockImplementation(() => new Promise((resolve) => waiting.push(resolve)));
  steps.mockResolvedValue({
    steps: [...Array(56).keys()].map((move) => ({ move, seat: move % 4 })),
  });
});

test("the first mistake is shown at once, and stays while costlier ones come", async () => {
  const reviewing = opened();
  await reply(soFar(SMALL));
  expect([reviewing.decision, reviewing.review]).toEqual([SMALL, null]);
  await reply(COMPLETE);
  expect([reviewing.decision, reviewing.mistakes]).toEqual([SMALL, [LARGE, SMALL]]);
  expect(reviewing.review).toBe(COMPLETE.review);
});

test("a complete review opens on its costliest mistake, and is not asked for again", async () => {
  opened();
  await reply(COMPLETE);
  const again = opened();
  await settled();
  expect(again.decision).toBe(LARGE);
  expect(progress).toHaveBeenCalledTimes(1);
});

test("a review that is closed asks for no more, so the next move waits for nothing", async () => {
  const reviewing = opened();
  await reply(soFar());
  reviewing.close();
  await reply(soFar(SMALL));
  expect([progress.mock.calls.length, waiting.length, reviewing.problem]).toEqual([2, 0, ""]);
});

test("two views of one review have one request on its way between them", async () => {
  const { signal } = new AbortController();
  const both = [0, 1].map(() => followReview(id, 1, signal, () => undefined));
  await reply(soFar(SMALL));
  expect(waiting).toHaveLength(1);
  await reply(COMPLETE);
  expect(await Promise.all(both)).toEqual([COMPLETE.review, COMPLETE.review]);
});

test("a step that failed is asked for again", async () => {
  const { signal } = new AbortController();
  progress.mockRejectedValueOnce(new Error("lost")).mockResolvedValueOnce(COMPLETE);
  await expect(followReview(id, 1, signal, () => undefined)).rejects.toThrow("lost");
  expect(await followReview(id, 1, signal, () => undefined)).toBe(COMPLETE.review);
});

test("dragging through a hand asks for the beliefs at its first and last stops alone", async () => {
  pastBeliefs.mockImplementation(() => new Promise((resolve) => waiting.push(resolve)));
  const { beliefs } = new Reviewing(id, 1);
  for (const move of [4, 8, 12, 16]) beliefs.want(move);
  await reply({ rivals: ["at 4"] });
  expect(beliefs.at(16)).toBeUndefined();
  await reply({ rivals: ["at 16"] });
  beliefs.want(4);
  expect([beliefs.at(4), beliefs.at(16)]).toEqual([["at 4"], ["at 16"]]);
  expect(pastBeliefs.mock.calls.map((call) => call[2])).toEqual([4, 16]);
});
