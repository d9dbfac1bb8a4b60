import { expect, test } from "vitest";
import { tiedPastTarget } from "../../src/game/scores/tie";
import { STANDARD_RULES } from "../../src/api/rules";

test.each([
  ["pass", [26, 100, 26, 40], true],
  ["pass", [26, 99, 26, 40], false],
  ["over", [26, 100, 26, 40], false],
] as const)("in phase %s, with totals %j, a tie is played on: %s", (phase, totals, tied) => {
  expect(tiedPastTarget({ phase, rules: STANDARD_RULES }, { totals: [...totals] })).toBe(tied);
});
