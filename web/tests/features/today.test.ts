import { beforeAll, expect, test } from "vitest";
import { addMonths, firstWeekday, weeksOf } from "../../src/features/today/calendar";
import type { Others, Today } from "../../src/features/today/today.svelte";
import { comparison, sharedText } from "../../src/features/today/wording";
import { suggestedName } from "../../src/features/saves/names";
import { setLanguage } from "../../src/ui/words/words.svelte";

beforeAll(() => setLanguage("es"));

test("a month is laid out in whole weeks, which begin as the language has them", () => {
  const ends = (month: string, first: number) =>
    weeksOf(month, first).map((week) => `${week[0]?.slice(5)} ${week[6]?.slice(5)}`);
  expect(ends("2027-02", 1)).toEqual(["02-01 02-07", "02-08 02-14", "02-15 02-21", "02-22 02-28"]);
  expect(ends("2027-02", 7)).toMatchObject({ 0: "01-31 02-06", 4: "02-28 03-06", length: 5 });
  expect([addMonths("2027-01", -1), addMonths("2027-12", 1)]).toEqual(["2026-12", "2028-01"]);
  expect([firstWeekday("es", ["en-US"]), firstWeekday("en", ["es-ES"])]).toEqual([1, 7]);
  expect([firstWeekday("es", ["es-MX"]), firstWeekday("en", ["en-GB"])]).toEqual([7, 1]);
});

test.each([
  [0, 0, 0, null, "Todavía no hay otro resultado con el que comparar."],
  [1, 1, 0, 100, "Solo hay otro resultado, y lo superas"],
  [1, 0, 1, 0, "Solo hay otro resultado, y empatas"],
  [1, 0, 0, 0, "Solo hay otro resultado, y te supera"],
  [12, 0, 12, 0, "Empatas con los otros 12 resultados"],
  [3, 1, 1, 33, "Mejor que 1 de los otros 3 resultados Empatas con 1"],
  [30, 20, 4, 66, "Mejor que 66 de cada 100 De otros 30 resultados; empatas con 4"],
])("of %i others, %i beaten and %i tied", (players, beaten, tied, beaten_in_100, words) => {
  const others: Others = { day: "2027-01-02", by_score: [], players, beaten, tied, beaten_in_100 };
  expect(comparison(others).join(" ").trim()).toBe(words);
});

test("the shared text owns up to help, and leaves out what has not been played", () => {
  const today = (solved: (boolean | null)[], more: Partial<Today>) =>
    ({
      day: "2027-01-02",
      par: 7.5,
      puzzles: solved.map((one) => ({ id: "secret", solved: one })),
      puzzles_solved: solved.filter(Boolean).length,
      ...more,
    }) as Today;
  expect(sharedText(today([null, null, null], { score: 1, helped: true, streak: 2 }))).toBe(
    "Corazones, 2 de enero\nMano del día: 1 punto, con ayuda\nRacha de 2 días",
  );
  expect(sharedText(today([true, false, null], { score: null, streak: 0 }))).toBe(
    "Corazones, 2 de enero\nEjercicios: 1 de 3",
  );
});

test("the hand of the day goes by its date, and never by its number", () => {
  const name = (day: string) =>
    suggestedName({
      hand_number: 2,
      challenge: { kind: "daily", day, score_to_beat: null, replay: false },
    });
  expect([name("2027-01-02"), name("")]).toEqual(["Mano del 2 de enero", "Mano del día"]);
});
