/** A hand from a real table, told one tap at a time. The host referees each tap. */
import { answer, api } from "../../api/client";
import { explain, Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import { hasWords, t } from "../../ui/words/words.svelte";
import { worded, type Hint } from "../coach";

export type Entry = Required<Schemas["HandEntry"]>;
type Entered = Schemas["Entered"];

const PART = { hand: "hand", pass: "passed", received: "received", play: "plays" } as const;

function why(error: unknown): string {
  const id = error instanceof Refusal ? `refusal-${error.reason}` : "";
  const own = error instanceof Refusal && error.reason.startsWith("entry_") && hasWords(id);
  return own ? t(id, worded(error.details)) : explain(error);
}

class Entering {
  /** Each accepted step, so that any number can be taken back. */
  #steps = $state.raw<{ entry: Entry; entered: Entered }[]>([]);
  /** Taps wait their turn, as the next card's meaning depends on the last one's answer. */
  #queue = Promise.resolve();
  problem = $state("");
  thinking = $state(false);

  get now(): { entry: Entry; entered: Entered } | undefined {
    return this.#steps.at(-1);
  }

  begin(table: Pick<Entry, "pass_offset" | "totals" | "rules">): void {
    this.#change(() => ({ ...table, hand: [], passed: [], received: [], leader: null, plays: [] }));
  }

  tap(card: string): void {
    this.#change(() => {
      const need = this.now?.entered.need ?? "nothing";
      if (!this.now || need === "leader" || need === "nothing") return undefined;
      const { entry } = this.now;
      return { ...entry, [PART[need]]: [...entry[PART[need]], card] };
    });
  }

  lead(seat: number): void {
    this.#change(() => this.now && { ...this.now.entry, leader: seat });
  }

  /** Takes back the last step, or every one. */
  undo(all = false): void {
    this.#queue = this.#queue.then(() => {
      this.#steps = all ? [] : this.#steps.slice(0, -1);
      this.problem = "";
    });
  }

  async advice(): Promise<Hint | undefined> {
    await this.#queue;
    if (!this.now || this.thinking) return undefined;
    this.thinking = true;
    try {
      return await answer(api.POST("/api/entries/hint", { body: this.now.entry }));
    } catch (error) {
      this.problem = why(error);
    } finally {
      this.thinking = false;
    }
  }

  #change(next: () => Entry | undefined): void {
    this.#queue = this.#queue.then(async () => {
      const entry = next();
      if (!entry) return;
      try {
        const entered = await answer(api.POST("/api/entries/check", { body: entry }));
        this.#steps = [...this.#steps, { entry, entered }];
        this.problem = "";
      } catch (error) {
        this.problem = why(error);
      }
    });
  }
}

/** It outlives its panel, so that closing that loses nothing. */
export const entering = new Entering();
