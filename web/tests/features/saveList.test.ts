import { expect, test } from "vitest";
import type { State } from "../../src/api/types";
import { load, SaveList } from "../../src/features/saves/list.svelte";
import { table } from "../../src/game/table";
import { panels } from "../../src/ui/panels.svelte";
import { move, open, player, reply, toasts } from "../support/page";

/** Saves a game before its pass and passes. Gives the way to load the save. */
async function saveAndPass(game: State): Promise<() => void> {
  open(game);
  await player.api.POST("/api/saves", { body: { game: game.id, name: "Before the pass" } });
  await move();
  const list = new SaveList();
  await list.read();
  expect(list.entries).toHaveLength(1);
  return () => list.entries?.forEach(load);
}

test("an earlier save of the open hand is an undo, and a ranked game asks first", async () => {
  const dealt = await player.newRankedGame();
  const loadSave = await saveAndPass(dealt);
  loadSave();
  expect(await reply(false)).toContain("last place");
  expect((await player.state()).standing).toBe("ranked");
  loadSave();
  await reply(true);
  expect(panels.stack).toEqual([]);
  expect(toasts().at(-1)).toContain("It counts as an undo.");
  expect(table.stage.position).toMatchObject({ hand: dealt.hand, trick: [] });
  expect(await player.state()).toMatchObject({ standing: "casual", helped: true });
});

test("a casual game also asks before its later moves go", async () => {
  const dealt = await player.newGame();
  const loadSave = await saveAndPass(dealt);
  loadSave();
  const question = await reply(false);
  expect(question).toContain("takes moves back");
  expect(question).toContain("counts as help");
  expect(question).not.toContain("rank");
  expect(await player.state()).toMatchObject({ phase: "play", helped: false });
  loadSave();
  await reply(true);
  expect(table.stage.position).toMatchObject({ hand: dealt.hand, trick: [] });
  expect((await player.state()).helped).toBe(true);
});
