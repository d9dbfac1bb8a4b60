/** A hand from a real table, told one tap at a time. The host referees each tap. */
import { answer, api } from "../../api/client";
import { explain, Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import { writeStored, readStored } from "../../ui/storage";
import { hasMessage, t } from "../../ui/words/words.svelte";
import { formatArguments, type Hint } from "../coach";
import { isEntered, withCardReplaced, type Entry } from "./corrections";
import { withItsTable } from "./seating";

type Entered = Schemas["Entered"];

const KEY = "editor";
const PART = { hand: "hand", pass: "passed", received: "received", play: "plays" } as const;

function errorText(error: unknown): string {
  const id = error instanceof Refusal ? `refusal-${error.reason}` : "";
  const own = error instanceof Refusal && error.reason.startsWith("entry_") && hasMessage(id);
  return own ? t(id, formatArguments(error.details)) : explain(error);
}

function storedSteps(): Entry[] {
  const steps = readStored(KEY);
  return Array.isArray(steps) ? steps.filter(Boolean).map(withItsTable) : [];
}

export class HandEditor {
  /** Each accepted step, so that any number can be taken back, after a reload too. */
  #steps = storedSteps();
  /** Taps wait their turn, as the next card's meaning depends on the last one's answer. */
  #queue = Promise.resolve();
  now = $state.raw<{ entry: Entry; entered: Entered }>();
  /**
   * Set while the player corrects the entry. It says which card is wrong, or that the totals are.
   */
  correction = $state.raw<{ wrong?: string; totals?: true }>();
  /** The host is checking a hand that this browser had stored. */
  restoring = $state(this.#steps.length > 0);
  problem = $state("");
  thinking = $state(false);

  /** Takes up the hand that this browser has kept, if there is one. */
  restore(): Promise<void> {
    return this.#enqueue(async () => {
      if (!this.now) await this.#show(this.#steps);
      this.restoring = false;
    });
  }

  begin(table: Pick<Entry, "pass_offset" | "totals" | "rules">): Promise<void> {
    const entry = { ...table, hand: [], passed: [], received: [], leader: null, plays: [] };
    return this.#enqueue(() => this.#show([entry]));
  }

  tap(card: string): Promise<void> {
    return this.#change((entry, need) => {
      if (this.correction) return this.#correctCard(entry, card);
      if (need === "leader" || need === "nothing") return undefined;
      return { ...entry, [PART[need]]: [...entry[PART[need]], card] };
    });
  }

  lead(seat: number): Promise<void> {
    return this.#change((entry) => ({ ...entry, leader: seat }));
  }

  setTotals(totals: number[]): Promise<void> {
    return this.#change((entry) => ({ ...entry, totals }));
  }

  /** Begins a correction, or gives it up. */
  correct(what?: { totals?: true }): Promise<void> {
    return this.#enqueue(() => {
      this.correction = what;
      this.problem = "";
    });
  }

  /** Takes back the last step, or every one. */
  undo(all = false): Promise<void> {
    return this.#enqueue(() => this.#show(all ? [] : this.#steps.slice(0, -1)));
  }

  async advice(): Promise<Hint | undefined> {
    await this.#queue;
    if (!this.now || this.thinking) return undefined;
    this.thinking = true;
    try {
      return await answer(api.POST("/api/entries/hint", { body: this.now.entry }));
    } catch (error) {
      this.problem = errorText(error);
    } finally {
      this.thinking = false;
    }
  }

  #correctCard(entry: Entry, card: string): Entry | undefined {
    const { wrong } = { ...this.correction };
    if (wrong && wrong !== card) return withCardReplaced(entry, wrong, card);
    const entered = isEntered(entry, card);
    this.correction = { wrong: entered && !wrong ? card : undefined };
    this.problem = entered ? "" : t("editor-mend.not-entered", formatArguments({ card }));
    return undefined;
  }

  #change(next: (entry: Entry, need: Entered["need"]) => Entry | undefined): Promise<void> {
    return this.#enqueue(async () => {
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
      writeStored(KEY, steps);
      this.correction = undefined;
      this.problem = "";
    } catch (error) {
      this.problem = errorText(error);
    }
  }

  #enqueue(work: () => void | Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(work));
  }
}

/** The editor outlives its panel, so that closing the panel loses nothing. */
export const editor = new HandEditor();
