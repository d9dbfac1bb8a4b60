import { expect, test } from "vitest";
import { beliefs, showHint } from "../../src/features/coach/beliefs.svelte";
import coach from "../../src/features/coach/feature";
import { hints } from "../../src/features/coach/hints.svelte";
import { features } from "../../src/game/features";
import { table } from "../../src/game/table";
import { announcements, move, open, openPosition, player, reply, toasts } from "../support/page";
import { refused, unreachable } from "../support/player";
import { passTime, settle } from "../support/time";

features.push(coach);

test("they come with a hint, are read out, and do not come back with an undo", async () => {
  await openPosition("queen-in-the-trick");
  await beliefs.toggle();
  expect(hints.shown).not.toBeNull();
  expect(coach.beliefs().map(({ seat }) => seat)).toEqual([1, 2, 3]);
  expect(announcements().at(-1)).toContain("Mateo: has no diamonds");
  await move("6D");
  expect(coach.beliefs()).toEqual([]);
  void table.undo();
  await settle();
  await hints.ask();
  expect([hints.shown?.cards, coach.beliefs()]).toEqual([["6D"], []]);
});

test("asking for the hint again puts them away, so that its reason comes back", async () => {
  await openPosition("queen-in-the-trick");
  await beliefs.toggle();
  expect(beliefs.shown).toHaveLength(3);
  await showHint();
  expect([beliefs.shown, hints.shown?.cards]).toEqual([null, ["6D"]]);
});

test.each([
  ["a move", () => move("6D")],
  ["another game", () => openPosition("queen-in-the-trick")],
])("a reply that comes after %s is dropped without a word", async (_, change) => {
  await openPosition("queen-in-the-trick");
  await hints.ask();
  const release = player.hold("/beliefs");
  const asking = beliefs.toggle();
  await change();
  await hints.ask();
  release();
  await asking;
  expect([beliefs.wanted, beliefs.shown, toasts()]).toEqual([false, null, []]);
});

test.each([
  ["no network", unreachable],
  ["no search", refused(409, "no_search")],
])("with %s the player is told, and can ask again", async (_, failure) => {
  await openPosition("queen-in-the-trick");
  player.intercept("/beliefs", failure);
  await beliefs.toggle();
  expect([beliefs.wanted, toasts()]).toEqual([false, [expect.stringContaining("could not guess")]]);
  await beliefs.toggle();
  expect(beliefs.shown).toHaveLength(3);
});

test("in a ranked game the key takes no help in the pass, and asks first in play", async () => {
  const dealt = open(await player.newRankedGame());
  await beliefs.toggle();
  expect(toasts()).toEqual([expect.stringContaining("nothing to go by")]);
  open(await player.playUntil(dealt, ({ phase }) => phase === "play"));
  await passTime(0);
  const asking = beliefs.toggle();
  await reply(false);
  await asking;
  expect([beliefs.wanted, (await player.state()).standing]).toEqual([false, "ranked"]);
});
