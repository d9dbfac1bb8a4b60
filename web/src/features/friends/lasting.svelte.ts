/** A table that lasts, as the server last gave it. */
import { explain, Refusal } from "../../api/refusal";
import { withTimeout } from "../../api/retry";
import type { Schemas } from "../../api/types";
import { t } from "../../ui/words/words.svelte";
import { tables } from "./routes";

const PAUSE = 4000;

/** Counts the changes made from this page, so that every view of the standings follows them. */
const changes = $state({ count: 0 });

/** Make it while a component starts. */
export class Lasting {
  table = $state.raw<Schemas["LastingTable"] | null>(null);
  problem = $state("");
  /** It has been closed, or the player may no longer see it. */
  gone = $state(false);

  /** `id` is that of any of its games. With `polls`, changes made from other pages show too. */
  constructor(id: () => string, { polls = false } = {}) {
    const wanted = $derived(id());
    $effect(() => {
      void changes.count;
      const leaving = new AbortController();
      void this.#follow(wanted, polls, leaving.signal);
      return () => leaving.abort();
    });
  }

  /** The pause begins when a reply has come, however slow the connection is. */
  async #follow(id: string, polls: boolean, signal: AbortSignal): Promise<void> {
    await this.#read(id, signal);
    while (polls && !this.gone && !signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (!signal.aborted && !document.hidden) await this.#read(id, signal);
    }
  }

  async #read(id: string, signal: AbortSignal): Promise<void> {
    try {
      const table = await withTimeout(tables.standings(id));
      if (!signal.aborted) [this.table, this.problem, this.gone] = [table, "", false];
    } catch (error) {
      if (signal.aborted) return;
      this.gone = error instanceof Refusal && [404, 409].includes(error.status);
      this.problem = this.gone ? t("friends-lasting.gone") : explain(error);
      if (this.gone) this.table = null;
    }
  }
}

export const readAgain = () => void (changes.count += 1);

/** Waits for a change to a table, and has its standings read again. */
export async function changing<T>(request: Promise<T>): Promise<T> {
  const reply = await request;
  readAgain();
  return reply;
}
