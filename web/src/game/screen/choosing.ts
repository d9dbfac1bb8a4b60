/** What choosing a card of the hand does: pick it for the pass, lift it, play it, or say why not. */
import { explainReason } from "../../api/refusal";
import { t } from "../../ui/words/words.svelte";
import { hush, remark } from "../note.svelte";
import { PASS_SIZE, table } from "../table.svelte";

export function canChoose(card: string): boolean {
  const { state, selected } = table;
  if (!table.myTurn || !state?.legal.includes(card)) return false;
  return state.phase !== "pass" || selected.length < PASS_SIZE || selected.includes(card);
}

export function togglePass(card: string): void {
  const { selected } = table;
  if (selected.includes(card)) table.select(selected.filter((other) => other !== card));
  else if (selected.length < PASS_SIZE) table.select([...selected, card]);
  else remark(t("pass-full"));
}

export function lift(card: string): void {
  if (table.stage.scene.phase === "play") table.select(table.selected[0] === card ? [] : [card]);
}

/** With `twoTaps`, a card must be lifted before it is played. */
export function choose(card: string, twoTaps: boolean): void {
  const { state } = table;
  hush();
  if (!state || !table.myTurn) return lift(card);
  if (state.phase === "pass") return togglePass(card);
  const why = state.why_not[card];
  if (why) return remark(explainReason(why.reason, { ...why }));
  if (twoTaps && !table.selected.includes(card)) return lift(card);
  void table.move([card]);
}
