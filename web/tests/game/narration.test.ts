import { expect, test } from "vitest";
import { note } from "../../src/game/note.svelte";
import { scoreNotes } from "../../src/game/scores/scoreNotes";
import { narrate } from "../../src/game/screen/narration";
import { seatNames } from "../../src/game/names";
import { table } from "../../src/game/table";
import { settings } from "../../src/settings/settings.svelte";
import { setLanguage } from "../../src/ui/words/words.svelte";
import { announcements, move, openPosition } from "../support/page";

table.listen(narrate);

test("a card is announced once, and then the trick and the turn", async () => {
  await openPosition("last-to-play");
  await move("AC");
  const said = ["You play the ace of clubs.", "You take the trick.", "You lead"];
  expect(announcements().slice(1)).toEqual(said);
});

test("with no summary, a tie that is played on is said to be one", async () => {
  await setLanguage("es");
  settings.summary = false;
  await openPosition("last-card-before-a-tie");
  let shown = "";
  const stop = table.listen(({ type }) => type === "hand_over" && (shown = note.text));
  await move();
  stop();
  expect(shown).toContain("Empate: una mano más");
  expect(announcements()).toContain(shown);
});

test.each([
  ["sun", "With all 13 tricks, the moon counts double. It adds 52 to each of the others."],
  ["spot-moon", "It adds 129 to each of the others."],
  ["no-trick-bonus", "No trick, −5: Lola."],
  ["best-moon-subtracts", "Adding would have lost you the game, so it takes off 26."],
  ["exact-target", "Exactly 100, halved to 50: Lola."],
])("the summary of %s explains what else went into the score", async (position, words) => {
  const { rules } = await openPosition(position);
  await move();
  const { summary } = table.stage;
  expect(summary && scoreNotes(summary, rules, seatNames()).join(" ")).toBe(words);
  expect(announcements()).toContainEqual(expect.stringContaining(words));
});
