import type { TableEvent } from "../../game/events";
import { table } from "../../game/table";
import { struckOff } from "./counting";
import type { Count } from "./routes";

class Aid {
  /** The count has a place beside the table, and needs no strip. */
  beside = $state(false);
  /** The count as far as the table has shown the play. */
  count = $state.raw<Count | null>(null);

  /** While cards are moving the host's count is ahead of the table, so each is struck off here. */
  follow(event: TableEvent): void {
    if (event.type === "play") this.count &&= struckOff(this.count, event.card);
    else if (["open", "deal", "pass", "turn"].includes(event.type))
      this.count = table.state?.count ?? null;
  }
}

export const aid = new Aid();
