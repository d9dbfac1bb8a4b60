/** A table that lasts, as the server last gave it. */
import { explain, Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import { tables } from "./routes";

/** Counts the changes made from this page, so that every view of the standings follows them. */
const changes = $state({ count: 0 });

/** Make it while a component starts. */
export class Lasting {
  table = $state.raw<Schemas["LastingTable"] | null>(null);
  problem = $state("");
  /** It has been closed, or the player is no longer one of its people. */
  gone = $state(false);

  /** `id` is that of any of its games. */
  constructor(id: () => string) {
    const wanted = $derived(id());
    $effect(() => {
      void changes.count;
      let current = true;
      tables.standings(wanted).then(
        (table) => current && ([this.table, this.problem] = [table, ""]),
        (error) => {
          if (!current) return;
          this.gone = error instanceof Refusal && [404, 409].includes(error.status);
          this.problem = explain(error);
          if (this.gone) this.table = null;
        },
      );
      return () => (current = false);
    });
  }
}

export const readAgain = () => void (changes.count += 1);

/** Waits for a change to a table, and has its standings read again. */
export async function changing<T>(request: Promise<T>): Promise<T> {
  const reply = await request;
  readAgain();
  return reply;
}
