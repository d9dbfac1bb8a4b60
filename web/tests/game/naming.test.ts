import { beforeAll, expect, test } from "vitest";
import { STANDARD_RULES } from "../../src/api/rules";
import { company, nameAt, type Game } from "../../src/game/naming";
import { setLanguage } from "../../src/ui/words/words.svelte";
import { sharedGame } from "./shared";

beforeAll(() => setLanguage("es"));

const names = (game: Game, chosen: string[] = []) =>
  [0, 1, 2, 3].map((at) => nameAt(game, at, chosen));
const among = (...people: (string | null)[]) => sharedGame({ names: people });

test("a computer gives its name up to a person, for everyone at the table", () => {
  expect(names(among("lola", null, "Ines", null))).toEqual(["Tú", "Carmen", "Ines", "Elena"]);
  const opposite = sharedGame({ seat: 2, names: ["Ines", null, "lola", null] });
  expect(names(opposite)).toEqual(["Tú", "Elena", "lola", "Carmen"]);
  expect(names(among("Lola", null, "Carmen", "Lola 2"))[1]).toBe("Lola 3");
});

test("a computer in the table's first seat keeps its name when a latecomer sits down", () => {
  const seen = (late: string | null) =>
    names(sharedGame({ seat: 2, names: ["Ana", null, null, late] }));
  expect(seen(null)).toEqual(["Tú", "Inés", "Paco", "Lola"]);
  expect(seen("Cris")).toEqual(["Tú", "Inés", "Paco", "Cris"]);
});

test("the player is not shown under another's name", () => {
  expect(names(among("Teo 2", null, "Teo", null), ["Teo"])[0]).toBe("Tú");
  expect(names(among("Beto", null, "Ana", null), ["Lola"])[0]).toBe("Tú");
  expect(names(among("Beto", null, "Tú", null))[0]).toBe("Beto");
  expect(names(among("Beto", null, "Ana", null), ["Teo"])[0]).toBe("Teo");
});

test("in a game alone, a rival's usual name gives way to a typed one", () => {
  expect(names(null)).toEqual(["Tú", "Lola", "Mateo", "Inés"]);
  expect(names(null, ["Lola", "", "", "Mateo"])).toEqual(["Lola", "Carmen", "Bruno", "Mateo"]);
});

test("a list of a game's people tells a partner from the rivals", () => {
  const said = (partners: boolean, ...people: (string | null)[]) =>
    company({ ...among(...people), rules: { ...STANDARD_RULES, partners } }, ["Ana", "Max"]);
  expect(said(true, "Beto", "Ana", null, "Max")).toBe("Mateo contra Ana y Max");
  expect(said(true, "Beto", null, "Ana", "Max")).toBe("Ana contra Lola y Max");
  expect(said(false, "Beto", "Ana", null, "Max")).toBe("Ana y Max");
});
