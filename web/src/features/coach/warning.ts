/** The warning before a bad card. It reads the hint, which is fetched as the turn begins. */
import type { State } from "../../api/types";
import { table } from "../../game/table.svelte";
import { settings } from "../../settings/settings.svelte";
import { confirm } from "../../ui/confirm";
import { figure } from "../../ui/words/numbers";
import { t } from "../../ui/words/words.svelte";
import { hints } from "./hints.svelte";
import { sentences, the } from "./wording";

/** It is help, so never at a ranked table, nor where friends have turned hints off. */
const watches = (state: State | null): state is State =>
  settings.warn &&
  state?.phase === "play" &&
  state.standing !== "ranked" &&
  state.shared?.hints !== false &&
  state.legal.length > 1;

export function prepareWarning(state: State): void {
  if (watches(state)) hints.fetch(state).catch(() => undefined);
}

async function goesAhead(state: State, [card = ""]: string[]): Promise<boolean> {
  // With no answer there is no warning, and the card is played.
  const hint = await hints.fetch(state).catch(() => null);
  const option = hint?.options.find(({ cards }) => cards[0] === card);
  if (!hint || !option?.mistake) return true;
  const kind = hint.by === "estimate" ? "estimate" : option.cost ? "points" : "game";
  const price = t(`warning.${kind}`, { card: the(card), cost: figure(option.cost, 1) });
  const text = `${price} ${sentences(option.why)}`;
  return confirm({ title: t("warning"), text, action: t("warning.anyway") });
}

export function allowMove(cards: string[]): boolean | Promise<boolean> {
  const { state } = table;
  return watches(state) ? goesAhead(state, cards) : true;
}
