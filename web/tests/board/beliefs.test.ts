import { beforeAll, expect, test } from "vitest";
import { legendOf, marksOf, type Belief } from "../../src/board/model/beliefs";
import { setLanguage } from "../../src/ui/words/words.svelte";

const NOTHING: Belief = {
  seat: 1,
  queen: null,
  queen_tenths: 0,
  short: [],
  moon: 0.1,
  may_be_shooting: false,
};
const SHORT = [
  { suit: "C", none: 1, one_at_most: 1 },
  { suit: "D", none: 0.99, one_at_most: 0.99 },
  { suit: "H", none: 0.2, one_at_most: 0.7 },
];

beforeAll(() => setLanguage("en"));

test.each([
  [0, 0, "no", true],
  [0.01, 0, "<1 in 10", false],
  [0.66, 6, "6 in 10", false],
  [0.99, 10, ">9 in 10", false],
  [1, 10, "has it", true],
])("a chance of %s for the queen, or %s tenths, reads %s", (queen, queen_tenths, text, certain) => {
  expect(marksOf({ ...NOTHING, queen, queen_tenths })).toMatchObject([{ text, certain }]);
});

test("only a proven void is certain, and a moon shows only when it is warned of", () => {
  expect(marksOf(NOTHING)).toEqual([]);
  expect(marksOf({ ...NOTHING, short: SHORT, may_be_shooting: true })).toMatchObject([
    { certain: true, said: "has no clubs" },
    { certain: false, said: "probably has no diamonds" },
    { certain: false, said: "probably has one card at most in hearts" },
    { certain: false, about: "moon" },
  ]);
});

test("the legend explains the kinds of mark that show, each once, and no others", () => {
  const named = (...rivals: Partial<Belief>[]) =>
    legendOf(rivals.flatMap((one) => marksOf({ ...NOTHING, ...one }))).match(/(?<=“).*?(?=”)/g);
  const guess = { queen: 0.5, queen_tenths: 5 };
  expect(named({})).toBeNull();
  expect(named(guess, guess)).toEqual(["In 10"]);
  expect(named({ short: SHORT }, { may_be_shooting: true })).toEqual([
    "0–1?",
    "No?",
    "Moon?",
    "No",
  ]);
});

test("beside the real cards, each guess says how it turned out", () => {
  const marks = marksOf({ ...NOTHING, queen: 0.3, queen_tenths: 3, short: SHORT }, [
    "QS",
    "2D",
    "5H",
  ]);
  expect(marks[0]?.text).toBe("3 in 10: had it");
  expect(marks.map(({ right }) => right)).toEqual([undefined, undefined, false, true]);
});
