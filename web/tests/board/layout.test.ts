import { describe, expect, test } from "vitest";
import { breakIntoRows, CARD_SHAPE, layoutFor, placeCards } from "../../src/board/model/layout";

const HAND = "3C 9C AC 4D TD JD 5S QS KS 2H 7H QH AH".split(" ");
/** Its rows are as uneven as rows get: 8 and 5. */
const LOPSIDED = "2C 3C 4C 5C 6C 7C 8C 9C 2H 3H 4H 5H 6H".split(" ");
const CARD_SIZES = ["small", "normal", "large", "huge"] as const;
const SCREENS = [
  [320, 568],
  [360, 640],
  [360, 512],
  [640, 360],
  [568, 320],
  [592, 280],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
] as const;

const upperRow = (hand: string[]) => breakIntoRows(hand, 2)[0];

test("the rows break between suits, as evenly as they can", () => {
  expect(upperRow(HAND)).toEqual(HAND.slice(0, 6));
  expect(upperRow(LOPSIDED)).toEqual(LOPSIDED.slice(0, 8));
});

test("a suit too long for a row is split, and a short hand has one row", () => {
  expect(upperRow([..."23456789TJQKA"].map((rank) => `${rank}C`))).toHaveLength(7);
  expect(upperRow(HAND.slice(0, 7))).toEqual([]);
});

describe.each(SCREENS)("at %i x %i", (width, height) => {
  test("each card size is larger than the last", () => {
    const [small = 0, normal = 0, large = 0, huge = 0] = CARD_SIZES.map(
      (size) => layoutFor(width, height, size).card,
    );
    expect(Math.min(normal - small, large - normal, huge - large)).toBeGreaterThanOrEqual(4);
    expect(layoutFor(width, height, "small").hugeCard).toBe(huge);
  });

  test.each(CARD_SIZES)(
    "%s cards stay in the hand's room, with their centres uncovered",
    (size) => {
      const layout = layoutFor(width, height, size);
      for (const hand of [HAND, LOPSIDED]) {
        const places = placeCards(hand, breakIntoRows(hand, layout.rows), layout);
        expect(places.map(({ card }) => card)).toEqual(hand);
        for (const [at, { x, y }] of places.entries()) {
          expect(Math.max(-x, x + layout.card)).toBeLessThanOrEqual((width - layout.side) / 2);
          expect(y + layout.card * CARD_SHAPE).toBeLessThanOrEqual(layout.handHeight);
          const next = places[at + 1];
          if (next?.y === y) expect(next.x - x).toBeGreaterThan(layout.card / 2);
        }
      }
    },
  );
});

test("only a large screen has the score sheet beside the table", () => {
  const sided = SCREENS.filter(([width, height]) => layoutFor(width, height, "normal").side);
  expect(sided.map(([width]) => width)).toEqual([1280, 1920]);
});
