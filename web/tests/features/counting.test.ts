import { expect, test } from "vitest";
import { withoutCard } from "../../src/features/coach/counting";
import type { Count } from "../../src/features/coach/routes";

const QUEEN = { suit: "S", rank: "Q", points: 13, place: "out", seats: [1, 2] };
const ACE = { suit: "S", rank: "A", points: 7, place: "out", seats: [1, 2] };
const JACK = { suit: "D", rank: "J", points: -10, place: "out", seats: [3] };
const COUNT = {
  suits: [
    { suit: "S", ranks: ["A", "Q"], void: [3] },
    { suit: "D", ranks: ["J"], void: [1, 2] },
  ],
  watched: [QUEEN, ACE, JACK],
} as Count;
const PLAYED = { place: "played", seats: [] };

test("the queen on the table is no longer out", () => {
  const suits = [{ suit: "S", ranks: ["A"], void: [3] }, COUNT.suits[1]];
  expect(withoutCard(COUNT, "QS")).toEqual({
    suits,
    watched: [{ ...QUEEN, ...PLAYED }, ACE, JACK],
  });
});

test("nor is any other card that is watched", () => {
  expect(withoutCard(COUNT, "AS").watched).toEqual([QUEEN, { ...ACE, ...PLAYED }, JACK]);
});

test("a suit's last card takes its voids with it", () => {
  const suits = [COUNT.suits[0], { suit: "D", ranks: [], void: [] }];
  expect(withoutCard(COUNT, "JD")).toEqual({
    suits,
    watched: [QUEEN, ACE, { ...JACK, ...PLAYED }],
  });
});

test("the player's own card was never out", () => {
  expect(withoutCard(COUNT, "2S")).toEqual(COUNT);
});
