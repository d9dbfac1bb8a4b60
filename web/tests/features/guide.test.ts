import { expect, test } from "vitest";
import { guide } from "../../src/features/help/guide/guide.svelte";
import { settings } from "../../src/settings/settings.svelte";
import { player } from "../support/page";

test.each([
  ["expert", "start", "expert"],
  ["intermediate", "start", "intermediate"],
  ["expert", "accept", "expert"],
  ["intermediate", "accept", "beginner"],
] as const)("with %s remembered, guide.%s leaves %s", async (level, begin, remembered) => {
  settings.level = level;
  await guide[begin]();
  expect([guide.active, (await player.state()).level]).toEqual([true, "beginner"]);
  expect(settings.level).toBe(remembered);
});
