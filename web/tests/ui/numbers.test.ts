import { expect, test } from "vitest";
import { formatNumber, signed } from "../../src/ui/words/numbers";
import { setLanguage, t } from "../../src/ui/words/words.svelte";

test("a number has its language's decimal mark and a true minus", async () => {
  await setLanguage("es");
  expect([formatNumber(-3.25, 2), formatNumber(null)]).toEqual(["−3,25", "–"]);
  await setLanguage("en");
  expect(formatNumber(-3.25, 2)).toBe("−3.25");
});

test("a number in a message has a true minus too, and still chooses its words", async () => {
  await setLanguage("en");
  expect([-1, -10].map((total) => t("records-points", { total }))).toEqual([
    "−1 point",
    "−10 points",
  ]);
});

test("zero has no sign, even when it is rounded from below", async () => {
  await setLanguage("en");
  expect([13, 0, -0.2, -26].map((value) => signed(value))).toEqual(["+13", "0", "0", "−26"]);
});
