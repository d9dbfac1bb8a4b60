import { table } from "../../game/table.svelte";
import type { Count } from "./routes";

let latest: Count | null = null;

class Aid {
  /** The count has a place beside the table, and needs no strip. */
  beside = $state(false);

  /** While cards are moving the host's count is ahead of the table, so the last one stays. */
  readonly count = $derived.by(() => {
    if (!table.busy || !latest) latest = table.state?.count ?? null;
    return latest;
  });
}

export const aid = new Aid();
