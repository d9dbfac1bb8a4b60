import { expect, test } from "vitest";
import { figure, signed } from "../../src/ui/words/numbers";
import { speak } from "../../src/ui/words/words.svelte";

test("a number has its language's decimal mark and a true minus", async () => {
  await speak("es");
  expect([figure(-3.25, 2), figure(null)]).toEqual(["−3,25", "–"]);
  await speak("en");
  expect(figure(-3.25, 2)).toBe("−3.25");
});

test("zero has no sign, even when it is rounded from below", async () => {
  await speak("en");
  expect([13, 0, -0.2, -26].map((value) => signed(value))).toEqual(["+13", "0", "0", "−26"]);
});
