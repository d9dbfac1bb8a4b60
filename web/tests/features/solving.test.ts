import { expect, test } from "vitest";
import { Solving } from "../../src/features/puzzles/solving.svelte";
import "../support/page";

test("the day's puzzles are gone through in turn, and the last is known to be the last", async () => {
  const solving = new Solving({ daily: true });
  const places = [];
  await solving.load();
  const begun = solving.next?.daily?.day;
  while (solving.next?.puzzle && places.length < 4) {
    const { choices, position } = solving.next.puzzle;
    await solving.give(choices[0] ?? position.legal.slice(0, 1));
    expect(solving.rating).toBe(solving.next.rating + (solving.solution?.change ?? NaN));
    places.push(solving.place);
    await solving.load();
  }
  expect(places).toEqual([1, 2, 3].map((number) => ({ number, of: 3, last: number === 3 })));
  expect(solving.next?.daily?.day).toBe(begun);
});
