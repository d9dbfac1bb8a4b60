import { beforeAll, expect, test } from "vitest";
import { pointsInRow } from "../../src/board/model/rowPoints";
import { setLanguage } from "../../src/ui/words/words.svelte";

beforeAll(() => setLanguage("en"));

const NAMES = ["You", "Lola", "Mateo", "Inés"];
const rows = (partners: boolean, points: number[]) =>
  NAMES.map((_, seat) => pointsInRow({ partners, points }, seat, NAMES));

test("a side's points are shown once, with the partner's name", () => {
  expect(rows(true, [1, 13, 1, 13])).toEqual(["1 pt with Mateo", "13 pts with Inés", "", ""]);
});

test("alone, each seat that has points shows its own", () => {
  expect(rows(false, [1, 0, 1, 13])).toEqual(["1 pt", "", "1 pt", "13 pts"]);
});
