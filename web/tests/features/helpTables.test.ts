import { expect, test, vi } from "vitest";
import { DECKS, STANDARD_RULES } from "../../src/api/rules";
import type { Rules } from "../../src/api/types";
import { examples, ruleExamples } from "../../src/features/help/examples";
import { guide } from "../../src/features/help/guide/guide.svelte";
import { ruleArguments } from "../../src/features/help/ruleArguments";
import { settings } from "../../src/settings/settings.svelte";
import { atTable, TABLES, type TableName } from "../../src/settings/tables";
import { setLanguage, t } from "../../src/ui/words/words.svelte";
import { player } from "../support/page";

const NAMES = Object.keys(TABLES) as TableName[];
const at = (table: TableName, more: Partial<Rules> = {}) =>
  atTable({ ...STANDARD_RULES, ...more }, TABLES[table]);
const told = (topic: string, rules: Rules) => t(`help-${topic}.text`, ruleArguments(rules));

test.each(NAMES)("every pictured card is dealt at %s, and every trick fits the table", (table) => {
  const rules = at(table, { jack_of_diamonds: true, pass_size: 5 });
  const [tips, pictures] = [examples(rules), ruleExamples(rules)];
  const { leftOut = [], handSize = 0 } = { ...DECKS[rules.seats] };
  expect(Object.values(tips)).not.toContain(undefined);
  for (const { trick, hand, best } of Object.values(tips).filter((one) => one !== undefined)) {
    const cards = [...trick, ...hand];
    expect(cards.filter((card) => leftOut.includes(card))).toEqual([]);
    expect(new Set(cards).size).toBe(cards.length);
    expect(hand).toEqual(expect.arrayContaining(best));
    expect(hand.length).toBeLessThanOrEqual(handSize);
    expect(trick.length).toBeLessThan(rules.seats);
  }
  // In these two the player is last to play, and in the third not.
  expect(tips.high?.trick).toHaveLength(rules.seats - 1);
  expect(tips.moon?.trick).toHaveLength(rules.seats - 1);
  expect(tips.duck?.trick.length).toBeLessThan(rules.seats - 1);
  const shown = Object.values(pictures).join(" ");
  expect(leftOut.filter((card) => shown.includes(card))).toEqual([]);
});

test.each([
  ["three", "goal", "17 cards each, from a deck without the 2 of diamonds."],
  ["four", "goal", "with 13 cards each."],
  ["five", "goal", "10 cards each, from a deck without the 2 of clubs and 2 of diamonds."],
  ["five", "first", "holds the 3 of clubs leads it"],
  ["six", "first", "holds the 4 of clubs leads it"],
  ["three", "pass", "Hand by hand: to the left, to the right, no pass."],
  ["six", "pass", "across in the third"],
  ["partners", "pass", "A pass across goes to your partner."],
  ["six", "moon", "each rival scores 26. With all 8 tricks"],
  ["partners", "moon", "your side scores nothing and the other scores 26."],
  ["partners", "end", "When either side ends"],
] as const)("at %s, the help on %s says: %s", (table, topic, words) => {
  expect(told(topic, at(table, { sun: true }))).toContain(words);
});

test.each(["en", "es"] as const)(
  "in %s no topic lacks an argument at any table",
  async (language) => {
    await setLanguage(language);
    const errors = vi.spyOn(console, "error");
    const tips = ["pass", "void", "queen", "moon", "count"].map((tip) => `tip-${tip}`);
    for (const table of NAMES) {
      for (const topic of ["goal", "pass", "first", "moon", "end", ...tips]) {
        expect(told(topic, at(table, { sun: true, moon: "best" }))).not.toMatch(/[{}]| {2}|\n/);
      }
    }
    expect(errors).not.toHaveBeenCalled();
  },
);

test("the guided hand is for four, and the remembered table stays", async () => {
  settings.rules = at("six");
  await guide.accept();
  expect([guide.active, (await player.state()).rules]).toEqual([true, STANDARD_RULES]);
  expect(settings.rules).toEqual(at("six"));
});
