import { showError, Refusal } from "../../api/refusal";
import type { State } from "../../api/types";
import { cardNames } from "../../board/cards/cards";
import { table } from "../../game/table";
import { announce } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";
import { coach, type Hint } from "./routes";
import { explanation } from "./wording";

/** Names a position. An undo gives the game a new version too. */
export const turnKey = (state: State | null) => (state ? `${state.id} ${state.version}` : "");

class Hints {
  #asked = $state("");
  #given = $state.raw<{ turnKey: string; hint: Hint } | null>(null);
  #dismissed = $state(false);
  #request: { turnKey: string; hint: Promise<Hint> } | undefined;

  get waiting(): boolean {
    return table.myTurn && this.#asked === turnKey(table.state);
  }

  /** The hint for the position on the table, until the player moves or puts it away. */
  get shown(): Hint | null {
    return table.myTurn && !this.#dismissed ? this.#known : null;
  }

  get #known(): Hint | null {
    return this.#given?.turnKey === turnKey(table.state) ? this.#given.hint : null;
  }

  async ask(): Promise<void> {
    const { state } = table;
    if (!state || !table.myTurn || this.waiting) return;
    if (!this.#known && (await table.askBeforeHelp())) await this.#load(state);
    const hint = table.myTurn && this.#known;
    if (!hint) return;
    this.#dismissed = false;
    table.highlight(hint.cards);
    if (state.phase === "pass") table.select(hint.cards);
    announce(t("hint.said", { cards: cardNames(hint.cards), reason: explanation(hint) }));
  }

  /** The hint for a position, asked for once and not shown. It counts as help. */
  fetch(state: State): Promise<Hint> {
    if (this.#request?.turnKey !== turnKey(state)) {
      const hint = coach.hint(state).then(async (given) => {
        if (!state.helped) await table.refresh();
        return given;
      });
      hint.catch(() => {
        if (this.#request?.hint === hint) this.#request = undefined;
      });
      this.#request = { turnKey: turnKey(state), hint };
    }
    return this.#request.hint;
  }

  dismiss(): void {
    this.#dismissed = true;
    table.highlight([]);
  }

  async #load(state: State): Promise<void> {
    const asked = (this.#asked = turnKey(state));
    try {
      this.#given = { turnKey: asked, hint: await this.fetch(state) };
    } catch (error) {
      const movedOn = error instanceof Refusal && error.reason === "stale_version";
      if (movedOn) await table.refresh().catch(showError);
      else showError(error);
    } finally {
      if (this.#asked === asked) this.#asked = "";
    }
  }
}

export const hints = new Hints();
