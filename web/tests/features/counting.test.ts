import { expect, test } from "vitest";
import { struckOff } from "../../src/features/coach/counting";

const COUNT: Parameters<typeof struckOff>[0] = {
  suits: [
    { suit: "S", ranks: ["A", "Q"], void: [3] },
    { suit: "D", ranks: ["J"], void: [1, 2] },
  ],
  queen: { place: "out", seats: [1, 2] },
  jack: { place: "out", seats: [3] },
  watched: [{ suit: "S", rank: "A", points: 7, place: "out", seats: [1, 2] }],
};
const PLAYED = { place: "played", seats: [] };

test("the queen on the table is no longer out", () => {
  const suits = [{ suit: "S", ranks: ["A"], void: [3] }, COUNT.suits[1]];
  expect(struckOff(COUNT, "QS")).toEqual({ ...COUNT, suits, queen: PLAYED });
});

test("nor is any other card that is watched", () => {
  expect(struckOff(COUNT, "AS").watched).toEqual([{ suit: "S", rank: "A", points: 7, ...PLAYED }]);
});

test("a suit's last card takes its voids with it", () => {
  const suits = [COUNT.suits[0], { suit: "D", ranks: [], void: [] }];
  expect(struckOff(COUNT, "JD")).toEqual({ ...COUNT, suits, jack: PLAYED });
});

test("the player's own card was never out", () => {
  expect(struckOff(COUNT, "2S")).toEqual(COUNT);
});
