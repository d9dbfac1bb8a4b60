import { expect, test } from "vitest";
import { PRESETS, STANDARD_RULES } from "../../src/api/rules";
import { pointsOf } from "../../src/board/cards/values";
import { examples, type Example } from "../../src/features/help/examples";

const RANKS = "23456789TJQKA";

/** What each card that follows suit would take at once, if nobody else played. */
function taken({ trick, hand }: Example, points: (card: string) => number) {
  const rank = (card: string) => RANKS.indexOf(card[0] ?? "");
  const takes = (card: string) => trick.every((other) => rank(card) > rank(other));
  const worth = (card: string) => [...trick, card].reduce((sum, one) => sum + points(one), 0);
  return Object.fromEntries(hand.map((card) => [card, takes(card) ? worth(card) : 0]));
}

test.each(Object.entries(PRESETS))("under %s no tip's picture shows a bad play", (_, rules) => {
  const points = (card: string) => pointsOf(card, rules);
  const { bonus, ...usual } = examples(rules);
  expect(Object.values(usual)).not.toContain(undefined);
  for (const example of [usual.duck, usual.high, bonus].filter((one) => one !== undefined)) {
    const costs = taken(example, points);
    expect(costs[example.best[0] ?? ""]).toBe(Math.min(...Object.values(costs)));
  }
  const [thrown = ""] = usual.void?.best ?? [];
  expect(points(thrown)).toBe(Math.max(...(usual.void?.hand ?? []).map(points)));
  const given = [...(usual.pass?.best ?? []), ...(usual.queen?.best ?? [])];
  expect(given.filter((card) => points(card) < 0)).toEqual([]);
  expect(bonus?.trick.at(-1)).toBe(["JD", "TD"].find((card) => points(card) < 0));
});

test("a picture that the player's own values make wrong is left out", () => {
  const shown = examples({ ...STANDARD_RULES, values: { QS: -13 } });
  expect([shown.void, shown.queen, shown.pass]).toEqual([undefined, undefined, undefined]);
  expect(shown.bonus?.trick).toEqual(["6S", "QS"]);
});

test.each([2, 3, 4, 5])("a pass of %i shows so many cards", (pass_size) => {
  const { hand = [], best = [] } = { ...examples({ ...STANDARD_RULES, pass_size }).pass };
  expect(hand.filter((card) => best.includes(card))).toHaveLength(pass_size);
});
