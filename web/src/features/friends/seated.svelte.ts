/** Where the player sits, kept so that a reload or another tab knows it. */
import { keep, recall } from "../../ui/storage";

const kept = recall("lobby", "sessionStorage");
let lobby = $state(typeof kept === "string" ? kept : null);
let sat = false;

export const seated = {
  /** The player has had a seat at a table, as far as this browser knows. */
  get ever() {
    return sat || recall("sat") === true;
  },
  note() {
    keep("sat", (sat = true));
  },
  /** The lobby at which this tab is waiting. */
  get lobby() {
    return lobby;
  },
  set lobby(id: string | null) {
    lobby = id;
    keep("lobby", id, "sessionStorage");
    if (id) this.note();
  },
};
