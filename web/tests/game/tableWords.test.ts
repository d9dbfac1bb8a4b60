import { beforeEach, expect, test, vi } from "vitest";
import { explainReason } from "../../src/api/refusal";
import { PRESETS, STANDARD_RULES } from "../../src/api/rules";
import type { HandOver } from "../../src/api/types";
import { aboutSide, nameAt } from "../../src/game/naming";
import { scoreNotes } from "../../src/game/scores/scoreNotes";
import { winnerHeadline } from "../../src/game/scores/winnerHeadline";
import {
  goal,
  houseName,
  levelNote,
  rulesName,
  tableAndHouseRules,
  unusualOptions,
  unusualRules,
} from "../../src/game/setup/ruleWords";
import { splitSentences } from "../../src/ui/words/sentences";
import { setLanguage, t } from "../../src/ui/words/words.svelte";
import { sharedGame } from "./shared";

vi.mock("../../src/settings/settings.svelte", () => ({
  settings: { ruleSets: [{ name: "Sundays", options: '{"sun":true}' }] },
}));
vi.mock("../../src/api/rules", async (real) => ({
  ...(await real<object>()),
  CLOSE_LEVELS: { omnibus: ["master"], six: ["expert"] },
}));

beforeEach(() => setLanguage("en"));

const rules = (options: object = {}) => ({ ...STANDARD_RULES, ...options });
const NAMES = ["You", "Lola", "Mateo", "Inés"];
const PARTNERS = { partners: true };

test("a set of rules keeps its name at any table, and the table is said", () => {
  expect(rulesName(rules({ ...PRESETS.omnibus, seats: 5 }))).toBe("Omnibus · Five players");
  expect(rulesName(rules({ sun: true, partners: true }))).toBe("Sundays · Partners");
  expect([3, 4].map((seats) => houseName(rules({ seats })))).toEqual(["Three players", ""]);
  expect(goal(rules(PARTNERS))).toBe("When a pair reaches 100, the lowest total wins.");
});

test.each([
  [{ seats: 5, pass_cycle: ["across", "left"] }, ["Five players", "Passes: left"]],
  [{ seats: 3, pass_cycle: ["left", "right", "none"] }, ["Three players"]],
  [{ seats: 3, pass_cycle: ["across", "none"] }, ["Three players", "No passing"]],
  [{ partners: true, no_trick_bonus: true }, ["Partners"]],
])("%j is told as it is played", (options, words) => {
  expect(unusualRules(rules(options))).toEqual(words);
  expect(unusualOptions(rules(options))).toEqual(words.slice(1));
});

test("a table's doubt holds at that table, and a preset's at four seats alone", () => {
  expect(levelNote("expert", rules({ ...PRESETS.omnibus, seats: 6 }))).toBe(
    "At this table, Expert has not proved clearly stronger than Intermediate.",
  );
  expect(levelNote("expert", rules({ seats: 5 }))).toBe("");
  expect(levelNote("master", rules(PRESETS.omnibus))).toContain("Under these rules");
  expect(levelNote("master", rules({ ...PRESETS.omnibus, ...PARTNERS }))).toBe("");
  expect(levelNote("master", rules({ ...PRESETS.spot, seats: 3 }))).toContain("not been measured");
});

test("the refusal names the club that must be led", () => {
  const words = explainReason("must_lead_two_of_clubs", { club: "4C" });
  expect(words).toBe("The first trick is led with the 4 of clubs.");
});

test.each(["en", "es"] as const)(
  "in %s, a file's bad table is explained once",
  async (language) => {
    await setLanguage(language);
    for (const rule of ["seats", "partners"]) {
      const sentences = splitSentences(explainReason("save_bad_rule", { rule }));
      expect([sentences.length, new Set(sentences).size], rule).toEqual([2, 2]);
    }
  },
);

test.each([
  ["en", [0, 2], "You and Mateo win!", "You and Mateo shot the moon!"],
  ["en", [1, 3], "Lola and Inés win", "Lola and Inés shot the moon!"],
  ["es", [0, 2], "¡Has ganado con Mateo!", "¡Has alcanzado la luna con Mateo!"],
  ["es", [1, 3], "Ganan Lola e Inés", "¡Lola e Inés han alcanzado la luna!"],
] as const)("in %s, seats %j win and shoot together", async (language, side, win, moon) => {
  await setLanguage(language);
  expect(winnerHeadline({ shared: null, winners: [...side], ...PARTNERS }, NAMES)).toBe(win);
  expect(t("moon", aboutSide(PARTNERS, side[0], NAMES))).toBe(moon);
});

test("only two pairs that are level tie", () => {
  const game = { shared: null, winners: [0, 1, 2, 3], ...PARTNERS };
  expect(winnerHeadline(game, NAMES)).toBe("A tie: both pairs win");
});

test.each([
  [{ moon: 0, moon_points: -26 }, PARTNERS, "It takes 26 off your total with Mateo."],
  [{ moon: 1, moon_points: 43 }, PARTNERS, "It adds 43 to the other pair."],
  [
    { moon: 1, moon_points: 52, sun: true },
    { seats: 6 },
    "With all 8 tricks, the moon counts double.",
  ],
])("a hand with %j at %j is explained", (parts, table, words) => {
  const hand = { sun: false, trickless: [], halved: [], ...parts } as unknown as HandOver;
  expect(scoreNotes(hand, rules(table), NAMES)[0]).toBe(words);
});

test("at a table of six friends, each computer has one name for everybody", () => {
  const seen = (seat: number, names: (string | null)[]) =>
    names.map((_, at) => nameAt(sharedGame({ seat, names }), at, [])).join(" ");
  expect(seen(0, ["Ana", null, "Hugo", null, null, null])).toBe("You Lola Hugo Inés Tomás Nuria");
  expect(seen(2, ["Hugo", null, null, null, "Ana", null])).toBe("You Inés Tomás Nuria Ana Lola");
});

test.each([
  [{}, ""],
  [{ partners: true }, "Partners"],
  [{ sun: true }, "House rules: The sun"],
  [{ seats: 6, sun: true }, "Six players · House rules: The sun"],
])("a table is not called a house rule: %j", (options, words) => {
  expect(tableAndHouseRules(rules(options))).toBe(words);
});

test.each(["en", "es"] as const)("a quicker partner is no rival, in %s", async (language) => {
  await setLanguage(language);
  for (const id of ["offer-quick.both", "offer-quick.pace"]) {
    expect(t(id, { scored: "alone" })).toContain("rival");
    expect(t(id, { scored: "pairs" })).not.toContain("rival");
  }
});
