import { describe, expect, test } from "vitest";
import { DECKS } from "../../src/api/rules";
import { DECK } from "../../src/board/cards/cards";
import { breakIntoRows, CARD_SHAPE, layoutFor, placeCards } from "../../src/board/model/layout";
import { bearingOf, flankOf, placeOf } from "../../src/board/model/places";
import { applyEvent, betweenHands } from "../../src/board/model/position";
import { layOutTrick } from "../../src/board/model/trick";

const SCREENS = [
  [320, 568],
  [360, 640],
  [640, 360],
  [568, 320],
  [1280, 720],
] as const;

/** Hands of one size, from those with two long suits to those with all four. */
const handsOf = (size: number) =>
  [0, 5, 11].flatMap((from) =>
    [1, 2].map((step) => Array.from({ length: size }, (_, n) => DECK[from + n * step] ?? "")),
  );

describe.each([3, 4, 5, 6])("at %i seats", (seats) => {
  const places = Array.from({ length: seats }, (_, seat) => placeOf(seat, seats));

  test("the seats go clockwise from the player, and the two flanks mirror each other", () => {
    const bearings = places.slice(1).map(bearingOf);
    expect(bearings).toEqual([...new Set(bearings)].sort((a, b) => a - b));
    expect(bearings.map((each) => 0 - each).reverse()).toEqual(bearings);
  });

  test.each([
    [172, 230],
    [252, 200],
    [184, 124],
    [400, 420],
  ])("a trick in %i x %i stays inside, each card towards its seat", (width, height) => {
    const label = seats > 4 ? 12 : 0;
    const { card, spots } = layOutTrick(seats, { width, height, widest: 70, label });
    const tall = card * CARD_SHAPE;
    expect(spots.map(({ x }) => Math.sign(x))).toEqual(places.map(flankOf));
    for (const [seat, { x, y }] of spots.entries()) {
      expect(Math.abs(x) + card / 2).toBeLessThanOrEqual(width / 2);
      expect(Math.max(-y, y + label) + tall / 2).toBeLessThanOrEqual(height / 2);
      // At four seats the near card may lie over the foot of the far one.
      const clear = seats === 4 ? tall / 2 : tall + label;
      const over = spots.filter((it) => Math.abs(it.x - x) < card && Math.abs(it.y - y) < clear);
      expect(over).toEqual([spots[seat]]);
    }
  });

  test.each(SCREENS)("a whole hand fits %i x %i, with every centre uncovered", (width, height) => {
    for (const size of ["small", "normal", "large", "huge"] as const) {
      const layout = layoutFor(width, height, size, undefined, seats);
      for (const hand of handsOf(DECKS[seats]?.handSize ?? 0)) {
        const cards = placeCards(hand, breakIntoRows(hand, layout.rows), layout);
        expect(cards.map(({ card }) => card)).toEqual(hand);
        for (const [at, { x, y }] of cards.entries()) {
          expect(Math.max(-x, x + layout.card)).toBeLessThanOrEqual((width - layout.side) / 2);
          expect(y + layout.card * CARD_SHAPE).toBeLessThanOrEqual(layout.handHeight);
          const next = cards[at + 1];
          if (next?.y === y) expect(next.x - x).toBeGreaterThan(layout.card / 2);
        }
      }
    }
  });
});

test("on an upright phone each of 17 cards shows 44 px to tap", () => {
  const layout = layoutFor(360, 640, "normal", undefined, 3);
  for (const hand of handsOf(17)) {
    const cards = placeCards(hand, breakIntoRows(hand, layout.rows), layout);
    const steps = cards.flatMap(({ x, y }, at) =>
      cards[at - 1]?.y === y ? x - (cards[at - 1]?.x ?? 0) : [],
    );
    expect(Math.min(layout.rowStep, ...steps)).toBeGreaterThanOrEqual(44);
  }
});

test("a trick's points go to both partners, and the trick to whoever took it", () => {
  const before = betweenHands({ totals: [0, 0, 0, 0], hand_number: 1, partners: true });
  const after = applyEvent(before, { type: "trick", winner: 3, points: 13, taken: ["QS"] });
  expect(after.points).toEqual([0, 13, 0, 13]);
  expect(after.taken).toEqual([[], ["QS"], [], ["QS"]]);
  expect(after.tricks_won).toEqual([0, 0, 0, 1]);
});
