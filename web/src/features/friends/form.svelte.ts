/** What the panels that seat a player share: their name and face, and one request at a time. */
import { explain } from "../../api/refusal";
import { settings } from "../../settings/settings.svelte";
import { lobby } from "./lobby.svelte";
import { me, type NameAndFace } from "./me.svelte";
import type { Table } from "./routes";

export class SeatForm {
  name = $state(me.name || (settings.names[0] ?? ""));
  face = $state(me.face);
  problem = $state("");
  #busy = false;

  /** `sit` gives null if the player has something to read first. */
  sit(
    sit: (who: NameAndFace) => Promise<Table | null>,
    { name, face }: NameAndFace = this,
  ): Promise<void> {
    return this.go(async () => {
      const table = await sit({ name, face });
      if (table) me.remember({ name, face });
      return table;
    });
  }

  /** Goes to the table that `request` gives, or says why not. */
  async go(request: () => Promise<Table | null>): Promise<void> {
    if (this.#busy) return;
    [this.#busy, this.problem] = [true, ""];
    try {
      const table = await request();
      if (table) return await lobby.open(table);
    } catch (error) {
      this.problem = explain(error);
    }
    this.#busy = false;
  }
}
