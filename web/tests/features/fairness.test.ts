import { render } from "svelte/server";
import { expect, test } from "vitest";
import { STANDARD_RULES } from "../../src/api/rules";
import { storeCommitment } from "../../src/features/coach/commitments";
import FairPlayPanel from "../../src/features/coach/FairPlayPanel.svelte";
import GameVerdict from "../../src/features/coach/GameVerdict.svelte";
import { player } from "../support/page";

test.each([
  [{}, "checked"],
  [{ hash: "0".repeat(64) }, "broken"],
  [{ early: false }, "checked-late"],
  [{ id: "" }, "unwitnessed"],
])("the page trusts only the hash that it kept: %j is %s", async (kept, seal) => {
  const dealt = await player.newGame({ rules: { ...STANDARD_RULES, target: 1 } });
  // The stored list is written out as the first release wrote it.
  const games = [{ id: dealt.id, hash: dealt.commitment, early: true, ...kept }];
  localStorage.setItem("corazones.commitments", JSON.stringify({ version: 1, games }));
  const ended = await player.playUntil(dealt, ({ phase }) => phase === "over");
  storeCommitment(ended);
  expect(render(FairPlayPanel, { props: { game: ended } }).body).toContain(`data-seal="${seal}"`);
  const result = render(GameVerdict, { props: { game: ended, event: null } }).body;
  expect(result.includes("data-seal")).toBe(seal === "broken");
});
