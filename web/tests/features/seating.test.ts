import { expect, test } from "vitest";
import { STANDARD_RULES } from "../../src/api/rules";
import type { Entry } from "../../src/features/editor/corrections";
import { withItsTable } from "../../src/features/editor/seating";

const entry = (rules: object) => ({ hand: ["2C"], totals: [1, 2, 3, 4], rules }) as Entry;

test("a hand that was being entered before there were other tables is of four alone", () => {
  const rules = { ...STANDARD_RULES, target: 50 };
  const older = Object.entries(rules).filter(([name]) => !["seats", "partners"].includes(name));
  expect(withItsTable(entry(Object.fromEntries(older)))).toEqual(entry(rules));
});

test("a stored hand keeps its table", () => {
  const stored = entry({ ...STANDARD_RULES, partners: true });
  expect(withItsTable(stored)).toEqual(stored);
});
