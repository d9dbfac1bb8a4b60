/** What the panels that seat a player share: the name last used, and one request at a time. */
import { explain } from "../../api/refusal";
import { settings } from "../../settings/settings.svelte";
import { writeStored, readStored } from "../../ui/storage";
import { lobby } from "./lobby.svelte";
import type { Table } from "./routes";

const KEY = "name";

export class SeatForm {
  name = $state(String(readStored(KEY) ?? settings.names[0] ?? ""));
  problem = $state("");
  #busy = false;

  async submit(event: SubmitEvent, sit: () => Promise<Table>): Promise<void> {
    event.preventDefault();
    if (this.#busy) return;
    [this.#busy, this.problem] = [true, ""];
    try {
      await lobby.open(await sit());
      writeStored(KEY, this.name);
    } catch (error) {
      this.problem = explain(error);
      this.#busy = false;
    }
  }
}
