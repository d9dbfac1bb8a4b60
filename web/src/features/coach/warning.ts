/** The warning before a bad card. It reads the hint, which is fetched as the turn begins. */
import { Refusal } from "../../api/refusal";
import type { State } from "../../api/types";
import { table } from "../../game/table";
import { settings } from "../../settings/settings.svelte";
import { confirm } from "../../ui/confirm";
import { toast } from "../../ui/notices.svelte";
import { formatNumber } from "../../ui/words/numbers";
import { t } from "../../ui/words/words.svelte";
import { hints } from "./hints.svelte";
import { sentences, theCard } from "./wording";

/** In milliseconds. The table is still while a card waits for its hint. */
const HINT_TIMEOUT = 4000;

/** A device without the search can check no card, which is said once in a game. This is its id. */
let toldOfNoCoach: string | undefined;

/**
 * The warning counts as help, so it is off in a ranked game, which would lose its ranking, and with
 * friends, who would be told of a hint on every turn.
 */
const warningApplies = (state: State | null): state is State =>
  settings.warn &&
  state?.phase === "play" &&
  state.standing !== "ranked" &&
  !state.shared &&
  state.legal.length > 1;

export function prepareWarning(state: State): void {
  if (warningApplies(state)) hints.fetch(state).catch(() => undefined);
}

async function confirmIfMistake(state: State, [card = ""]: string[]): Promise<boolean> {
  const ask = (text: string) =>
    confirm({
      title: t("warning", { card: theCard(card) }),
      text,
      action: t("warning.anyway"),
      againstMove: true,
    });
  const late = new Promise<null>((resolve) => setTimeout(resolve, HINT_TIMEOUT, null));
  const hint = await Promise.race([hints.fetch(state), late]).catch((error: unknown) =>
    error instanceof Refusal ? error : null,
  );
  if (!hint || hint instanceof Refusal) {
    // The move will be refused for the same reason, and the table will say so.
    if (hint?.reason === "stale_version") return true;
    if (hint?.reason !== "no_search") return ask(t("warning.unchecked", { card: theCard(card) }));
    if (toldOfNoCoach !== state.id) toast(t("warning.no-coach"));
    toldOfNoCoach = state.id;
    return true;
  }
  const option = hint.options.find(({ cards }) => cards[0] === card);
  if (!option?.mistake) return true;
  const kind = option.behind > option.cost ? "game" : "points";
  const cost = t(`warning.${kind}`, { cost: formatNumber(option.cost, 1) });
  return ask(`${cost} ${sentences(option.why)}`);
}

export function allowMove(cards: string[]): boolean | Promise<boolean> {
  const { state } = table;
  return warningApplies(state) ? confirmIfMistake(state, cards) : true;
}
