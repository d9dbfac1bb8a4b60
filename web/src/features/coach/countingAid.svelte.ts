import type { TableEvent } from "../../game/events";
import { table } from "../../game/table";
import { withoutCard } from "./counting";
import type { Count } from "./routes";

class CountingAid {
  /** The count has a place beside the table, and needs no strip. */
  beside = $state(false);
  /** The count as far as the table has shown the play. */
  count = $state.raw<Count | null>(null);

  /** The host's count is ahead of the animation, so each card is removed here as it is shown. */
  follow(event: TableEvent): void {
    if (event.type === "play") this.count &&= withoutCard(this.count, event.card);
    else if (["open", "deal", "pass", "turn"].includes(event.type))
      this.count = table.state?.count ?? null;
  }
}

export const countingAid = new CountingAid();
