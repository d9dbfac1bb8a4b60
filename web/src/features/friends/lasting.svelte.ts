/** A table that lasts, as the server last gave it. */
import { explain, Refusal } from "../../api/refusal";
import { withTimeout } from "../../api/retry";
import type { Schemas } from "../../api/types";
import { t } from "../../ui/words/words.svelte";
import { poll } from "./poll";
import { tables } from "./routes";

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
      const [table, leaving] = [wanted, new AbortController()];
      void poll(
        () => this.#read(table, leaving.signal),
        () => polls && !this.gone && !leaving.signal.aborted,
      );
      return () => leaving.abort();
    });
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
