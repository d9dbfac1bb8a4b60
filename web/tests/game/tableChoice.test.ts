import { expect, test } from "vitest";
import { PRESETS, STANDARD_RULES } from "../../src/api/rules";
import type { Rules } from "../../src/api/types";
import { nextIsRanked } from "../../src/game/controller/dealing";
import { RulesDraft } from "../../src/game/setup/draft.svelte";
import { ruleRefusal } from "../../src/game/setup/ruleWords";
import { presetOf, readRules } from "../../src/settings/rules";
import { parseStored } from "../../src/settings/stored";
import { TABLES } from "../../src/settings/tables";
import "../support/page";

const rules = (options: object = {}): Rules => ({ ...STANDARD_RULES, ...options });

function choosing(options: object = {}) {
  const form = { accepted: rules(options) };
  const draft = new RulesDraft(
    () => form.accepted,
    (accepted) => (form.accepted = accepted),
  );
  return { form, draft };
}

test("a preset keeps the table, and a table the preset", () => {
  const { form, draft } = choosing();
  draft.seat(TABLES.five);
  draft.take(rules(PRESETS.omnibus));
  expect([presetOf(form.accepted), form.accepted.seats]).toEqual(["omnibus", 5]);
  draft.seat(TABLES.partners);
  expect(form.accepted).toEqual(rules({ ...PRESETS.omnibus, partners: true }));
});

test.each([
  [{ values: { "2D": 5 } }, "The 2 of diamonds is left out at this table", { values: {} }],
  [{ pass_cycle: ["across"] }, "nobody sits across", { pass_cycle: ["left" as const] }],
])("%j at five seats is refused by name, and nothing is lost", async (own, words, remedy) => {
  const { form, draft } = choosing(own);
  draft.seat(TABLES.five);
  expect(await draft.check()).toBe(false);
  expect(draft.tableRefused).toBe(true);
  expect(ruleRefusal(draft.failure)).toContain(words);

  draft.seat(TABLES.partners);
  expect(await draft.check()).toBe(true);
  expect(form.accepted).toEqual(rules({ ...own, partners: true }));

  draft.seat(TABLES.five);
  draft.propose(remedy);
  expect(await draft.check()).toBe(true);
  expect(form.accepted).toEqual(rules({ ...remedy, seats: 5 }));
});

test.each([{ values: { "2D": 5 } }, { pass_cycle: ["across" as const] }])(
  "%j, not yet accepted when five seats are chosen, is refused at the table's row",
  async (change) => {
    const { form, draft } = choosing();
    draft.propose(change);
    expect(draft.impossible).toBe(false);
    draft.seat(TABLES.five);
    expect(draft.impossible).toBe(true);
    await expect.poll(() => draft.tableRefused, { timeout: 10_000 }).toBe(true);
    expect(form.accepted).toEqual(rules());

    draft.seat(TABLES.partners);
    expect([await draft.check(), draft.impossible]).toEqual([true, false]);
    expect(form.accepted).toEqual(rules({ ...change, partners: true }));
  },
);

test("a kept set that the table cannot play is shown whole, and refused", async () => {
  const { form, draft } = choosing({ seats: 6 });
  draft.take(rules({ values: { "3C": 2 } }));
  expect(await draft.check()).toBe(false);
  expect(draft.rules).toEqual(rules({ values: { "3C": 2 }, seats: 6 }));
  expect(form.accepted.seats).toBe(4);
});

test.each([{ seats: 7 }, { seats: 5, partners: true }, { seats: 3, values: { "2D": 1 } }])(
  "stored rules with %j fall back to four alone, and keep the rest",
  (stored) => {
    const read = readRules({ ...stored, sun: true });
    expect(read).toEqual(rules({ ...stored, sun: true, ...TABLES.four }));
  },
);

test("a stored table is read, and four stored names still open", () => {
  const stored = { values: { rules: { seats: 6 }, names: ["Ana", "", "Teo", ""] } };
  const { values } = parseStored(stored);
  expect([values.rules.seats, values.names]).toEqual([6, ["Ana", "", "Teo", "", "", ""]]);
});

test("only four alone is ranked", () => {
  const ranked = Object.entries(TABLES).filter(([, table]) =>
    nextIsRanked({ ranked: true, rules: rules(table) }),
  );
  expect(ranked.map(([name]) => name)).toEqual(["four"]);
});
