import { expect, test } from "vitest";
import coach from "../../src/features/coach/feature";
import { hints } from "../../src/features/coach/hints.svelte";
import { explanation, sentences } from "../../src/features/coach/wording";
import { features } from "../../src/game/features";
import { table } from "../../src/game/table";
import { settings } from "../../src/settings/settings.svelte";
import { panels } from "../../src/ui/panels.svelte";
import { setLanguage } from "../../src/ui/words/words.svelte";
import { announcements, move, openPosition, player } from "../support/page";

features.push(coach);

test.each([
  [
    "en",
    "Duck under the 9 of diamonds with the 6 of diamonds: the queen of spades is in this trick. The king of diamonds would take the trick, points and all.",
  ],
  [
    "es",
    "Juega el 6 de diamantes por debajo del 9 de diamantes: la reina de picas está en esta baza. El rey de diamantes se llevaría la baza y sus puntos.",
  ],
] as const)("a hint says why in %s, and leaves with the move", async (language, words) => {
  await setLanguage(language);
  await openPosition("queen-in-the-trick");
  await hints.ask();
  expect(hints.shown && explanation(hints.shown)).toBe(words);
  expect(announcements().at(-1)).toContain(words);
  expect([table.highlighted, (await player.state()).helped]).toEqual([["6D"], true]);
  await move("6D");
  expect(hints.shown).toBeNull();
});

test.each([
  ["a good card", true, "6D"],
  ["any card by default", false, "KD"],
])("there is no warning for %s", async (_, warn, card) => {
  if (warn) settings.warn = true;
  await openPosition("queen-in-the-trick");
  await move(card);
  expect(table.stage.position.hand).not.toContain(card);
  expect([panels.stack, (await player.state()).helped]).toEqual([[], warn]);
});

test("a hint names the card that is to be avoided, and who is out of its suit", async () => {
  await setLanguage("es");
  const remark = {
    reason: "avoid_a_void",
    arguments: { other: "6C", suit: "C", seat: 2, queen: "no" },
  };
  expect(sentences([remark])).toBe(
    "Con el 6 de tréboles arriesgas un descarte: Mateo no tiene tréboles.",
  );
});
