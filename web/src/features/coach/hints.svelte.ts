import { complain, Refusal } from "../../api/refusal";
import type { State } from "../../api/types";
import { cardNames } from "../../board/cards/cards";
import { table } from "../../game/table";
import { announce } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";
import { coach, type Hint } from "./routes";
import { explanation } from "./wording";

const position = (state: State | null) => (state ? `${state.id} ${state.version}` : "");

class Hints {
  #asked = $state("");
  #given = $state.raw<{ position: string; hint: Hint } | null>(null);
  #dismissed = $state(false);
  #request: { position: string; hint: Promise<Hint> } | undefined;

  get waiting(): boolean {
    return table.myTurn && this.#asked === position(table.state);
  }

  /** The hint for the position on the table, until the player moves or puts it away. */
  get shown(): Hint | null {
    return table.myTurn && !this.#dismissed ? this.#known : null;
  }

  get #known(): Hint | null {
    return this.#given?.position === position(table.state) ? this.#given.hint : null;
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
    if (this.#request?.position !== position(state)) {
      const hint = coach.hint(state).then(async (given) => {
        if (!state.helped) await table.refresh();
        return given;
      });
      hint.catch(() => {
        if (this.#request?.hint === hint) this.#request = undefined;
      });
      this.#request = { position: position(state), hint };
    }
    return this.#request.hint;
  }

  dismiss(): void {
    this.#dismissed = true;
    table.highlight([]);
  }

  async #load(state: State): Promise<void> {
    const asked = (this.#asked = position(state));
    try {
      this.#given = { position: asked, hint: await this.fetch(state) };
    } catch (error) {
      const movedOn = error instanceof Refusal && error.reason === "stale_version";
      if (movedOn) await table.refresh().catch(complain);
      else complain(error);
    } finally {
      if (this.#asked === asked) this.#asked = "";
    }
  }
}

export const hints = new Hints();
