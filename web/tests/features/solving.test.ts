import { assert, beforeEach, expect, test, vi } from "vitest";
import { Solving } from "../../src/features/puzzles/solving.svelte";
import "../support/page";

const PLACES = [1, 2, 3].map((number) => ({ number, of: 3, last: number === 3 }));

// The player is where it is noon, so that no midnight passes during a test.
beforeEach(() => {
  const hour = new Date(vi.getRealSystemTime()).getUTCHours();
  const zone = vi.spyOn(Date.prototype, "getTimezoneOffset").mockReturnValue((hour - 12) * 60);
  return () => zone.mockRestore();
});

/** Answers each of the day's puzzles with the move that `pick` gives, by default the first. */
async function goThrough(solving: Solving, pick?: (place: number) => string[] | undefined) {
  const answered = [];
  for (const n of PLACES.keys()) {
    await solving.load();
    assert(solving.next?.puzzle);
    const { choices, position } = solving.next.puzzle;
    await solving.give(pick?.(n) ?? choices[0] ?? position.legal.slice(0, 1));
    const { next, solution, place, again } = solving;
    assert(solution);
    answered.push({ next, solution, place, again });
  }
  return answered;
}

test("the day's puzzles are gone through in turn, and the last is known to be the last", async () => {
  const answered = await goThrough(new Solving({ daily: true }));
  expect(answered.map(({ place }) => place)).toEqual(PLACES);
  for (const { next, solution, again } of answered) {
    expect(solution.rating).toBe(next.rating + (solution.change ?? NaN));
    expect([next.daily?.day, again]).toEqual([answered[0]?.next.daily?.day, false]);
  }
});

test("once answered they can be gone through again, and right answers then change nothing", async () => {
  const first = await goThrough(new Solving({ daily: true }));
  const { rating, solved } = first.at(-1)?.solution ?? {};
  const solving = new Solving({ daily: true });
  const second = await goThrough(solving, (n) => first[n]?.solution.hint.cards);
  expect(second).toMatchObject(
    first.map(({ next, place }) => ({
      again: true,
      place,
      next: { puzzle: { id: next.puzzle?.id } },
      solution: { right: true, rating, solved, change: null, xp: 0 },
    })),
  );
  await solving.load();
  const results = solving.next?.daily?.puzzles.map((one) => one.solved);
  expect(results).toEqual(first.map(({ solution }) => solution.right));
});
