import { expect, test } from "vitest";
import equalRules from "../../../tests/fixtures/equal-rules.json";
import { PRESETS, STANDARD_RULES } from "../../src/api/rules";
import { DECK } from "../../src/board/cards/cards";
import {
  copyRules,
  isStandard,
  presetOf,
  readRules,
  sameRules,
  simplest,
} from "../../src/settings/rules";
import * as sets from "../../src/settings/ruleSets";
import { parseStored } from "../../src/settings/stored";

const rules = (options: object) => ({ ...STANDARD_RULES, ...options });

test("rules are compared by content, and only a cycle's order counts", () => {
  expect(isStandard(copyRules(STANDARD_RULES))).toBe(true);
  expect(
    sameRules(rules({ values: { KS: 10, AS: 7 } }), rules({ values: { AS: 7, KS: 10 } })),
  ).toBe(true);
  expect(isStandard(rules({ pass_cycle: ["right", "left", "across", "none"] }))).toBe(false);
  expect(isStandard(rules({ values: { QS: 0 } }))).toBe(false);
});

const SPELLINGS: object[][] = equalRules;

test.each(SPELLINGS.map((group) => [group]))(
  "%j are the same rules, and no others are",
  (group) => {
    for (const one of group.map(rules)) {
      expect(simplest(one)).toEqual(rules(group[0] ?? {}));
      expect(SPELLINGS.flat().filter((other) => sameRules(one, rules(other)))).toEqual(group);
    }
  },
);

test("a preset and a set of one's own are known however they are written", () => {
  expect(presetOf(rules({ values: { JD: -10 } }))).toBe("omnibus");
  const kept = [sets.makeRuleSet("No pass", rules({ passing: false }))];
  expect(sets.setWith(kept, rules({ pass_cycle: ["none"], pass_size: 4 }))).toBe(kept[0]);
});

test.each(Object.entries(PRESETS))(
  "%s is known at any target, and is stored whole",
  (name, preset) => {
    expect(presetOf({ ...preset, target: 7 })).toBe(name);
    expect(presetOf({ ...preset, sun: true })).toBeUndefined();
    expect(readRules(JSON.parse(JSON.stringify(preset)))).toEqual(preset);
    expect(sets.rulesOf(sets.makeRuleSet("Ours", preset))).toEqual(preset);
  },
);

test.each([
  { pass_size: 6 },
  { pass_cycle: [] },
  { pass_cycle: ["up"] },
  { pass_cycle: null },
  { values: { ZZ: 1, QS: 31, KS: "2" } },
  { values: [3] },
  { moon: "both" },
])("%j falls back, and the other options stay", (damaged) => {
  expect(readRules({ ...damaged, sun: true })).toEqual(rules({ sun: true }));
});

test("a set takes the place of one with its name, or with its rules", () => {
  const to = (name: string, target: number) => sets.makeRuleSet(name, rules({ target }));
  const kept = [to("Short", 50), to("Long", 200)];
  expect(sets.withSet(kept, to(" short ", 40))).toEqual([to("short", 40), kept[1]]);
  expect(sets.withSet(kept, to("Quick", 50))).toEqual([to("Quick", 50), kept[1]]);
  expect(sets.withSet(kept, to("Quick", 30))).toEqual([...kept, to("Quick", 30)]);
});

test("damaged sets are dropped one by one", () => {
  const good = { name: "Ours", options: '{"sun":true}' };
  const ruleSets = [
    null,
    { name: " ", options: "{}" },
    good,
    { ...good, name: "OURS" },
    { name: 3 },
  ];
  expect(parseStored({ values: { ruleSets } }).values.ruleSets).toEqual([good]);
});

test("the most sets, at their longest, fit the 16,000 bytes that a host takes", () => {
  const longest = rules({
    ...PRESETS.black_maria,
    ...Object.fromEntries(
      Object.entries(STANDARD_RULES)
        .filter(([, on]) => on === false)
        .map(([name]) => [name, true]),
    ),
    pass_cycle: Array(8).fill("across"),
    values: Object.fromEntries(DECK.map((card) => [card, -30])),
  });
  const ruleSets = Array.from({ length: sets.MAX_RULE_SETS }, (_, n) =>
    sets.makeRuleSet(n + "🂡".repeat(50), longest),
  );
  const stored = parseStored({ values: { ruleSets, rules: longest } });
  expect(stored.values.ruleSets).toHaveLength(sets.MAX_RULE_SETS);
  expect(new TextEncoder().encode(JSON.stringify(stored)).length).toBeLessThan(14_000);
});
