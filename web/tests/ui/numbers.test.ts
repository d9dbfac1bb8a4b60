import { expect, test } from "vitest";
import { formatNumber, signed } from "../../src/ui/words/numbers";
import { setLanguage } from "../../src/ui/words/words.svelte";

test("a number has its language's decimal mark and a true minus", async () => {
  await setLanguage("es");
  expect([formatNumber(-3.25, 2), formatNumber(null)]).toEqual(["−3,25", "–"]);
  await setLanguage("en");
  expect(formatNumber(-3.25, 2)).toBe("−3.25");
});

test("zero has no sign, even when it is rounded from below", async () => {
  await setLanguage("en");
  expect([13, 0, -0.2, -26].map((value) => signed(value))).toEqual(["+13", "0", "0", "−26"]);
});
