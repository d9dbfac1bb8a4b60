import { expect, test } from "vitest";
import { explainReason } from "../../src/api/refusal";
import { setLanguage, t } from "../../src/ui/words/words.svelte";

test.each([
  ["en", "Better this time!", "cut short or was changed"],
  ["es", "¡Esta vez, mejor!", "está cortado o se ha modificado"],
] as const)("a challenge has its words in %s", async (language, better, mangled) => {
  await setLanguage(language);
  expect(t("challenge-outcome", { kind: "retry", outcome: "better" })).toBe(better);
  expect(t("challenge-scores", { kind: "link", score: 4, other: 9 })).toMatch(/: 4\..*: 9\./);
  expect(explainReason("challenge_mangled")).toContain(mangled);
});
