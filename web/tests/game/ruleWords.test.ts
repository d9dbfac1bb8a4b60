import { beforeAll, expect, test, vi } from "vitest";
import { PRESETS, STANDARD_RULES } from "../../src/api/rules";
import type { HandOver } from "../../src/api/types";
import { scoreNotes } from "../../src/game/scores/scoreNotes";
import { levelNote, rulesName, unusualRules } from "../../src/game/setup/ruleWords";
import { moonPoints } from "../../src/game/setup/valueGroups";
import { setLanguage } from "../../src/ui/words/words.svelte";

vi.mock("../../src/settings/settings.svelte", () => ({
  settings: { ruleSets: [{ name: "Sundays", options: '{"sun":true}' }] },
}));
vi.mock("../../src/api/rules", async (real) => ({
  ...(await real<object>()),
  CLOSE_LEVELS: { spot: ["master"] },
}));

beforeAll(() => setLanguage("en"));

const rules = (options: object = {}) => ({ ...STANDARD_RULES, ...options });

test("rules go by the player's name for them, or their preset's", () => {
  expect(rulesName(rules({ sun: true }))).toBe("Sundays");
  expect(rulesName(rules({ ...PRESETS.spot, target: 300 }))).toBe("Spot");
  expect(rulesName(rules({ pass_size: 2 }))).toBe("House rules");
});

test.each([
  [{ target: 50 }, []],
  [PRESETS.spot, ["Queen of spades: 25", "Each heart: its rank, 2 to 14"]],
  [{ values: { AH: 5, TD: -10 } }, ["10 of diamonds: −10", "Ace of hearts: 5"]],
  [{ values: { "2C": 1, "3C": 1, "4C": 1, "5C": 1, QS: 0 } }, ["5 cards with other values"]],
  [{ pass_size: 4, pass_cycle: ["right", "none"] }, ["Pass 4 cards", "Passes: right, no pass"]],
  [{ passing: false, pass_size: 4 }, ["No passing"]],
  [{ hearts_any_time: true, queen_locked: true }, ["Hearts at any time"]],
  [{ jack_of_diamonds: true, values: { JD: -5 } }, ["Jack of diamonds: −5"]],
])("the differences of %j are told, if they have any effect", (options, words) => {
  expect(unusualRules(rules(options))).toEqual(words);
});

test("a moon is worth the penalty cards alone", () => {
  const points = Object.values(PRESETS).map(moonPoints);
  expect(points).toEqual([26, 26, 26, 43, 129, 33]);
});

test("a level is doubted only where it was close, or not measured", () => {
  expect(levelNote("master", rules(PRESETS.spot))).toBe(
    "Under these rules, Master has not proved clearly stronger than Expert.",
  );
  expect(levelNote("expert", rules(PRESETS.spot))).toBe("");
  expect(levelNote("master", rules(PRESETS.hooligan))).toBe("");
  expect(levelNote("expert", rules({ values: { KS: 1 } }))).toContain("not been measured");
});

test.each([
  [{ moon: 1, moon_points: 26 }, {}, []],
  [{ moon: 1, moon_points: -26 }, { moon: "subtract" }, ["It takes 26 off the total of Lola."]],
  [{ trickless: [0, 2] }, {}, ["No trick, −5: You and Mateo."]],
  [{ halved: [3], totals: [0, 0, 0, 37] }, { target: 75 }, ["Exactly 75, halved to 37: Inés."]],
])("a hand with %j is explained", (parts, options, words) => {
  const plain = { moon: null, moon_points: 0, sun: false, trickless: [], halved: [] };
  const hand = { ...plain, ...parts } as unknown as HandOver;
  expect(scoreNotes(hand, rules(options), ["You", "Lola", "Mateo", "Inés"])).toEqual(words);
});
