/** A hand from a real table, told one tap at a time. The host referees each tap. */
import { answer, api } from "../../api/client";
import { explain, Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import { keep, recall } from "../../ui/storage";
import { hasWords, t } from "../../ui/words/words.svelte";
import { worded, type Hint } from "../coach";
import { isEntered, mended, type Entry } from "./mending";

type Entered = Schemas["Entered"];

const KEY = "editor";
const PART = { hand: "hand", pass: "passed", received: "received", play: "plays" } as const;

function why(error: unknown): string {
  const id = error instanceof Refusal ? `refusal-${error.reason}` : "";
  const own = error instanceof Refusal && error.reason.startsWith("entry_") && hasWords(id);
  return own ? t(id, worded(error.details)) : explain(error);
}

function kept(): Entry[] {
  const steps = recall(KEY);
  return Array.isArray(steps) ? steps : [];
}

export class Entering {
  /** Each accepted step, so that any number can be taken back, after a reload too. */
  #steps = kept();
  /** Taps wait their turn, as the next card's meaning depends on the last one's answer. */
  #queue = Promise.resolve();
  now = $state.raw<{ entry: Entry; entered: Entered }>();
  /** While a slip is being corrected: the wrong card once it is tapped, or that it is the totals. */
  mending = $state.raw<{ wrong?: string; totals?: true }>();
  /** A kept hand is on its way back. */
  restoring = $state(this.#steps.length > 0);
  problem = $state("");
  thinking = $state(false);

  /** Takes up the hand that this browser has kept, if there is one. */
  restore(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.now) await this.#show(this.#steps);
      this.restoring = false;
    });
  }

  begin(table: Pick<Entry, "pass_offset" | "totals" | "rules">): Promise<void> {
    const entry = { ...table, hand: [], passed: [], received: [], leader: null, plays: [] };
    return this.#inTurn(() => this.#show([entry]));
  }

  tap(card: string): Promise<void> {
    return this.#change((entry, need) => {
      if (this.mending) return this.#mend(entry, card);
      if (need === "leader" || need === "nothing") return undefined;
      return { ...entry, [PART[need]]: [...entry[PART[need]], card] };
    });
  }

  lead(seat: number): Promise<void> {
    return this.#change((entry) => ({ ...entry, leader: seat }));
  }

  retotal(totals: number[]): Promise<void> {
    return this.#change((entry) => ({ ...entry, totals }));
  }

  /** Begins a correction, or gives it up. */
  mend(what?: { totals?: true }): Promise<void> {
    return this.#inTurn(() => {
      this.mending = what;
      this.problem = "";
    });
  }

  /** Takes back the last step, or every one. */
  undo(all = false): Promise<void> {
    return this.#inTurn(() => this.#show(all ? [] : this.#steps.slice(0, -1)));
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

  #mend(entry: Entry, card: string): Entry | undefined {
    const { wrong } = { ...this.mending };
    if (wrong && wrong !== card) return mended(entry, wrong, card);
    const entered = isEntered(entry, card);
    this.mending = { wrong: entered && !wrong ? card : undefined };
    this.problem = entered ? "" : t("editor-mend.not-entered", worded({ card }));
    return undefined;
  }

  #change(next: (entry: Entry, need: Entered["need"]) => Entry | undefined): Promise<void> {
    return this.#inTurn(async () => {
      const entry = this.now && next(this.now.entry, this.now.entered.need);
      if (entry) await this.#show([...this.#steps, entry]);
    });
  }

  /** These become the steps, if the host accepts the last of them. */
  async #show(steps: Entry[]): Promise<void> {
    const entry = steps.at(-1);
    try {
      const check = (body: Entry) => answer(api.POST("/api/entries/check", { body }));
      this.now = entry ? { entry, entered: await check(entry) } : undefined;
      this.#steps = steps;
      keep(KEY, steps);
      this.mending = undefined;
      this.problem = "";
    } catch (error) {
      this.problem = why(error);
    }
  }

  #inTurn(work: () => void | Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(work));
  }
}

/** It outlives its panel, so that closing that loses nothing. */
export const entering = new Entering();
