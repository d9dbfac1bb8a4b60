/** The warning before a bad card. It reads the hint, which is fetched as the turn begins. */
import { Refusal } from "../../api/refusal";
import type { State } from "../../api/types";
import { table } from "../../game/table";
import { settings } from "../../settings/settings.svelte";
import { confirm } from "../../ui/confirm";
import { figure } from "../../ui/words/numbers";
import { t } from "../../ui/words/words.svelte";
import { hints } from "./hints.svelte";
import { sentences, the } from "./wording";

/** In milliseconds. The table is still while a card waits for its hint. */
const PATIENCE = 4000;

/** It is help: a ranked game would lose its place, and friends would be told of a hint each turn. */
const watches = (state: State | null): state is State =>
  settings.warn &&
  state?.phase === "play" &&
  state.standing !== "ranked" &&
  !state.shared &&
  state.legal.length > 1;

export function prepareWarning(state: State): void {
  if (watches(state)) hints.fetch(state).catch(() => undefined);
}

async function goesAhead(state: State, [card = ""]: string[]): Promise<boolean> {
  const ask = (text: string) => confirm({ title: t("warning"), text, action: t("warning.anyway") });
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE, null));
  const hint = await Promise.race([hints.fetch(state), late]).catch((error: unknown) =>
    error instanceof Refusal && error.reason === "stale_version" ? "moved on" : null,
  );
  // The move will be refused for the same reason, and the table will say so.
  if (hint === "moved on") return true;
  if (!hint) return ask(t("warning.unchecked", { card: the(card) }));
  const option = hint.options.find(({ cards }) => cards[0] === card);
  if (!option?.mistake) return true;
  const kind = hint.by === "estimate" ? "estimate" : option.cost ? "points" : "game";
  const price = t(`warning.${kind}`, { card: the(card), cost: figure(option.cost, 1) });
  return ask(`${price} ${sentences(option.why)}`);
}

export function allowMove(cards: string[]): boolean | Promise<boolean> {
  const { state } = table;
  return watches(state) ? goesAhead(state, cards) : true;
}
