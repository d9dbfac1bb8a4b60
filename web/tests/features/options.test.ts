import { expect, test } from "vitest";
import { pointsLostIn, type Option, type Review } from "../../src/features/coach/routes";
import { shortlist } from "../../src/features/coach/shortlist";

const OPTIONS = ["2C 3C", "2C 4C", "3C 4C", "4C 5C"].map(
  (cards) => ({ cards: cards.split(" ") }) as Option,
);

test.each([
  ["no move", [], [0, 1]],
  ["the advised move", ["2C", "3C"], [0, 1]],
  ["the second best", ["2C", "4C"], [0, 1, 2]],
  ["the worst, picked in another order", ["5C", "4C"], [0, 1, 3]],
  ["half a pass", ["4C"], [0, 1]],
])("with %s of the player's, the rows keep the host's order", (_, played, rows) => {
  expect(shortlist(OPTIONS, played).map((one) => OPTIONS.indexOf(one))).toEqual(rows);
});

test("a hand with no choice of the player's has no points lost, which is not 0", () => {
  const review = (points_lost: number, ...decisions: object[]) =>
    ({ points_lost, decisions }) as Review;
  expect(pointsLostIn([review(0)])).toBeNull();
  expect(pointsLostIn([review(0, {})])).toBe(0);
  expect(pointsLostIn([review(0), review(2.5, {})])).toBe(2.5);
});
