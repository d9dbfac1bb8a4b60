import { expect, test } from "vitest";
import { SecondTaps } from "../../src/game/screen/secondTap";

const FIRST = { x: 100, y: 500, time: 5000 };

test.each([
  [true, { y: 480, time: 5800 }, true],
  [true, { time: 6100 }, false],
  [true, { x: 147, time: 5300 }, false],
  [false, { time: 5300 }, true],
  [false, { time: 5500 }, false],
])("with another tap expected: %s, one at %j is the second: %s", (expected, next, second) => {
  const taps = new SecondTaps();
  expect(taps.includes(FIRST)).toBe(false);
  taps.played(FIRST, expected);
  expect(taps.includes({ ...FIRST, ...next })).toBe(second);
});
